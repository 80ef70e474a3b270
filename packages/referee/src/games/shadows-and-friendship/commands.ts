import { z } from 'zod';
import { command } from '../../engine/command';
import { emblem, id, name } from '../../engine/fields';
import { optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import {
  correctCharacter,
  createCharacter,
  createFields,
  editCharacter,
  editFields,
} from '../../play/characters/sheets';
import { mustHaveTurn } from '../../play/duel/guards';
import { runningDuels, settingsOf } from '../../play/duel/queries';
import { drawFor, planAttempt, rollFields, settleAttempt } from '../../play/rolls/attempt';
import { duelOfAttempt } from '../../play/rolls/terms';
import { armoredByRole, emblemOf, markDie, shadowsSheetOf } from './rules';
import { shadowsSheet, shadowsSheetChanges } from './shapes';
import { setArmor } from './title';

/** S10 */
function nameCard(tx: Transaction, characterId: string, name: string, chosen?: string): void {
  mustHaveTurn(tx, characterId);
  const sheet = shadowsSheetOf(tx.character(characterId));
  const card = { characterId, name, ...optional('emblem', chosen ?? emblemOf(sheet, name)) };
  tx.emit({ type: 'card.named', ...card });
  if (!sheet.cards?.includes(name)) tx.emitLasting({ type: 'card.remembered', ...card });
}

export const shadowsCommands = {
  'character.create': command({
    fields: { ...createFields, sheet: shadowsSheet },
    run: (tx, command) => void createCharacter(tx, command),
  }),

  'character.edit': command({
    fields: { ...editFields, sheet: shadowsSheetChanges.default({}) },
    run(tx, command) {
      const character = tx.controlled(command.characterId);
      const was = shadowsSheetOf(character).outfit;
      const { outfit = was } = command.sheet;
      editCharacter(tx, command);
      // S1: filling the outfit in is no turn in the plot; changing it is.
      if (was && outfit !== was) tx.emit({ type: 'outfit.changed', characterId: character.id, outfit });
    },
  }),

  'character.correct': command({
    gm: true,
    action: true,
    fields: { characterId: id, plotArmor: z.boolean() },
    run(tx, { characterId, plotArmor }) {
      if (armoredByRole(tx.view, tx.character(characterId))) refuse('armor_by_role');
      correctCharacter(tx, characterId, { earnedArmor: plotArmor });
    },
  }),

  'roll.make': command({
    action: true,
    fields: { ...rollFields, card: name.optional(), emblem: emblem.optional() },
    run(tx, command) {
      if (command.specialty) refuseFields({ path: 'specialty', code: 'not_a_choice' });
      const attempt = planAttempt(tx, command);
      if (command.card) nameCard(tx, attempt.characterId, command.card, command.emblem);
      const { matchRenewsArmor } = settingsOf(tx.view, duelOfAttempt(tx.view, attempt));
      const armored = tx.character(attempt.characterId).plotArmor;
      const roll = drawFor(tx, attempt, armored ? 3 : 2, command.narration);
      const marks = roll.dice.map((face) => markDie(attempt.stat, roll.number, face));
      const successes = marks.filter((mark) => mark !== 'miss').length;
      tx.emit({ type: 'roll.made', ...roll, successes });
      setArmor(tx, attempt.characterId, marks.includes('match') && (!armored || matchRenewsArmor));
      settleAttempt(tx, attempt, { successes, rank: successes, margin: successes });
    },
  }),

  /** Settles a claim without a duel, for the claimant or, with `upheld: false`, for the holder. */
  'claim.award': command({
    gm: true,
    action: true,
    fields: { characterId: id, upheld: z.boolean().default(true) },
    run(tx, { characterId, upheld }) {
      const { protagonist, claims } = tx.view;
      if (!protagonist || !(characterId in claims)) refuse('no_claim');
      if (runningDuels(tx.view).some(({ title }) => title)) refuse('duel_running');
      const [winner, loserId] = upheld ? [characterId, protagonist] : [protagonist, characterId];
      tx.emit({ type: 'title.held', characterId: winner, loserId });
    },
  }),
};

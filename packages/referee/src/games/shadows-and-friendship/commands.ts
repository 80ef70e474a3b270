import { z } from 'zod';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { audienceOf } from '../../play/characters/guards';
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
import { armoredByRole, markDie, shadowsSheetOf } from './rules';
import { shadowsSheet, shadowsSheetChanges } from './shapes';
import { setArmor } from './title';

/** S10 */
function nameCard(table: Table, characterId: string, name: string): void {
  mustHaveTurn(table, characterId);
  table.emit({ type: 'card.named', characterId, name });
  if (!shadowsSheetOf(table.character(characterId)).cards?.includes(name))
    table.emitLasting({ type: 'card.remembered', characterId, name });
}

export const shadowsCommands = {
  'character.create': command({
    fields: { ...createFields, sheet: shadowsSheet },
    run: (table, command) => void createCharacter(table, command),
  }),

  'character.edit': command({
    fields: { ...editFields, sheet: shadowsSheetChanges.default({}) },
    run(table, command) {
      const character = table.controlled(command.characterId);
      const was = shadowsSheetOf(character).outfit;
      const { outfit = was } = command.sheet;
      editCharacter(table, command);
      // S1: filling the outfit in is no turn in the plot; changing it is.
      if (was && outfit !== was)
        table.emit({ type: 'outfit.changed', characterId: character.id, outfit }, audienceOf(character));
    },
  }),

  'character.correct': command({
    gm: true,
    action: true,
    fields: { characterId: id, plotArmor: z.boolean() },
    run(table, { characterId, plotArmor }) {
      if (armoredByRole(table.view, table.character(characterId))) refuse('armor_by_role');
      correctCharacter(table, characterId, { earnedArmor: plotArmor });
    },
  }),

  'roll.make': command({
    action: true,
    fields: { ...rollFields, card: name.optional() },
    run(table, command) {
      if (command.specialty) refuseFields({ path: 'specialty', code: 'not_a_choice' });
      const attempt = planAttempt(table, command);
      if (command.card) nameCard(table, attempt.characterId, command.card);
      const { matchRenewsArmor } = settingsOf(table.view, duelOfAttempt(table.view, attempt));
      const armored = table.character(attempt.characterId).plotArmor;
      const roll = drawFor(table, attempt, armored ? 3 : 2, command.narration);
      const marks = roll.dice.map((face) => markDie(attempt.stat, roll.number, face));
      const successes = marks.filter((mark) => mark !== 'miss').length;
      table.emit({ type: 'roll.made', ...roll, successes });
      setArmor(table, attempt.characterId, marks.includes('match') && (!armored || matchRenewsArmor));
      settleAttempt(table, attempt, { successes, rank: successes, margin: successes });
    },
  }),

  /** Settles a claim without a duel, for the claimant or, with `upheld: false`, for the holder. */
  'claim.award': command({
    gm: true,
    action: true,
    fields: { characterId: id, upheld: z.boolean().default(true) },
    run(table, { characterId, upheld }) {
      const { protagonist, claims } = table.view;
      if (!protagonist || !(characterId in claims)) refuse('no_claim');
      if (runningDuels(table.view).some(({ title }) => title)) refuse('duel_running');
      const [winner, loserId] = upheld ? [characterId, protagonist] : [protagonist, characterId];
      table.emit({ type: 'title.held', characterId: winner, loserId });
    },
  }),
};

import { z } from 'zod';
import { ownerOf } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { optional } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { byGm } from '../../play/characters/guards';
import {
  correctCharacter,
  createCharacter,
  createFields,
  editCharacter,
  editFields,
} from '../../play/characters/sheets';
import { leaveDuel } from '../../play/duel/turns';
import { withdrawStakes } from '../../play/stakes/settle';
import { cardDrafts } from './deck-commands';
import { bringRelationships } from './relationship-commands';
import {
  cardGamesSheet,
  cardGamesSheetChanges,
  injury,
  injuryDraft,
  injuryFields,
  relationshipDraft,
  unspentBoxes,
  type Injury,
  type InjuryDraft,
} from './shapes';
import { rerollBoxes } from './terms';
import { mustFit, mustFitInRoom, rollAllowance, writeCard } from './writing';

const correctedInjury = injuryDraft.extend({ id: injury.shape.id.optional() });

/** An injury's id is the `seq` that dealt it. One event may deal a hundred, so a fraction tells them apart. */
function dealtNext(tx: Transaction, drafts: InjuryDraft[]): Injury[] {
  return drafts.map((each, index) => ({ ...each, id: tx.state.seq + 1 + index / 1000 }));
}

type CorrectedInjury = z.infer<typeof correctedInjury>;

/** The injuries that the character already has keep their ids. Any that the GM was not `shown` stay as they are. */
function correctedInjuries(
  tx: Transaction,
  had: Injury[],
  list: CorrectedInjury[],
  shown?: number[],
): Injury[] {
  const corrected = dealtNext(tx, list).map((fresh, index) => {
    const old = had.find(({ id }) => list.findIndex((each) => each.id === id) === index);
    return { ...fresh, id: old?.id ?? fresh.id };
  });
  const unseen = had.filter(({ id }) => shown && !shown.includes(id) && !list.some((each) => each.id === id));
  return [...corrected, ...unseen];
}

export const characterCommands = {
  'character.create': command({
    fields: {
      ...createFields,
      sheet: cardGamesSheet,
      cards: cardDrafts.default([]),
      injuries: z.array(injuryDraft).max(limits.injuries).default([]),
      relationships: z.array(relationshipDraft).max(limits.relationships).default([]),
    },
    run(tx, command) {
      mustFit([], command.cards, (index) => `cards.${index}`);
      mustFitInRoom(tx, command.cards);
      const character = createCharacter(tx, command, { rerolls: [...rerollBoxes] });
      if (command.injuries.length > 0)
        tx.emit({
          type: 'injuries.brought',
          characterId: character.id,
          injuries: dealtNext(tx, command.injuries),
        });
      bringRelationships(tx, character, command.relationships);
      if (command.cards.length === 0) return;
      // A character who arrives with a deck keeps it whole. It counts against the allowance, and the table is told.
      for (const [index, draft] of command.cards.entries())
        writeCard(tx, `${command.id}.${index + 1}`, character.id, draft, 'brought');
      tx.emit({ type: 'deck.brought', characterId: character.id });
      rollAllowance(tx, character);
    },
  }),

  'character.edit': command({
    fields: { ...editFields, sheet: cardGamesSheetChanges.default({}) },
    run(tx, command) {
      const { rolled, allowance, sheet } = tx.controlled(command.characterId);
      const { number = sheet.number } = command.sheet;
      if (number !== sheet.number && (rolled || allowance !== null) && !tx.isGm) refuse('number_fixed');
      editCharacter(tx, command);
    },
  }),

  'character.correct': command({
    gm: true,
    action: true,
    fields: {
      characterId: id,
      rerolls: unspentBoxes.optional(),
      injuries: z.array(correctedInjury).max(limits.injuries).optional(),
      /** The ids of the injuries that the sender saw when writing that list. */
      shown: z
        .array(injury.shape.id)
        .max(2 * limits.injuries)
        .optional(),
      incapacitated: z.boolean().optional(),
      /** Only its owner can choose a character's death; the GM can only take it back. */
      dead: z.literal(false).optional(),
    },
    run(tx, { characterId, rerolls, injuries, shown, incapacitated, dead }) {
      const had = tx.character(characterId).injuries;
      correctCharacter(tx, characterId, {
        ...optional('rerolls', rerolls && rerollBoxes.filter((box) => rerolls.includes(box))),
        ...optional('injuries', injuries && correctedInjuries(tx, had, injuries, shown)),
        ...optional('incapacitated', incapacitated),
        ...optional('dead', dead),
      });
    },
  }),

  'injury.edit': command({
    action: true,
    fields: {
      characterId: id,
      injuryId: injury.shape.id,
      kind: injuryFields.kind.optional(),
      note: injuryFields.note.optional(),
    },
    run(tx, command) {
      const character = tx.controlled(command.characterId);
      const old = character.injuries.find((each) => each.id === command.injuryId) ?? refuse('not_found');
      const { kind = old.kind, note = old.note } = command;
      tx.emit({
        type: 'injury.edited',
        characterId: character.id,
        injury: { ...old, kind, note },
        ...byGm(tx, character),
      });
    },
  }),

  'character.die': command({
    action: true,
    fields: { characterId: id, narration: narration.optional() },
    run(tx, command) {
      const { characterId } = command;
      if (ownerOf(tx.view, characterId) !== tx.seatId) refuse('forbidden');
      if (!tx.character(characterId).mayDie) refuse('cannot_die');
      tx.emit({ type: 'character.died', characterId, ...optional('narration', command.narration) });
      withdrawStakes(tx, characterId);
      leaveDuel(tx, characterId, 'death');
    },
  }),
};

import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import { command } from '../../engine/command';
import { check, id, name, picture, textOrBlank, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional, own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom, type Transaction } from '../../engine/transaction';
import { anySheet } from '../../games/shapes';
import { look } from '../characters/events';
import type { Suggestion } from './evolve';
import { prepNotes } from './shapes';

const note = textOrBlank(limits.paragraph);

export const npcEvents = {
  'character.noted': { characterId: id, text: prepNotes },
  'npc.suggested': {
    suggestionId: id,
    by: id,
    sheet: anySheet,
    portrait: picture.nullable(),
    look: look.optional(),
    note,
  },
  'suggestion.closed': { suggestionId: id, name, accepted: yes },
};

function closeSuggestion(
  tx: Transaction,
  { id: suggestionId, by, sheet }: Suggestion,
  accepted?: true,
): void {
  tx.emit(
    { type: 'suggestion.closed', suggestionId, name: sheet.name, ...flag('accepted', accepted) },
    { seats: [by] },
  );
}

export const npcCommands = {
  /** Replaces the GM's private notes on a character. */
  'character.note': command({
    gm: true,
    fields: npcEvents['character.noted'],
    run(tx, { characterId, text }) {
      tx.character(characterId);
      tx.emit({ type: 'character.noted', characterId, text }, 'gm');
    },
  }),

  /** A player writes up an NPC that their character knows. Only they and the GM see it. */
  'npc.suggest': command({
    fields: {
      sheet: z.looseObject({}),
      portrait: picture.nullable().default(null),
      look: look.optional(),
      note: note.default(''),
    },
    run(tx, { id: suggestionId, portrait, note, ...command }) {
      const { seatId: by } = tx;
      if (!hasGm(tx.view)) refuse('forbidden');
      const sheet = check(tx.game.sheet, command.sheet);
      if (!sheet.ok)
        refuseFields(...sheet.faults.map((fault) => ({ ...fault, path: `sheet.${fault.path}` })));
      mustHaveRoom(
        Object.values(tx.view.suggestions).filter((each) => each.by === by).length,
        limits.suggestions,
      );
      tx.emit(
        {
          type: 'npc.suggested',
          suggestionId,
          by,
          sheet: sheet.value,
          portrait,
          ...optional('look', command.look),
          note,
        },
        { seats: [by] },
      );
    },
  }),

  /** The NPC takes this command's id, and the player's note becomes the GM's. */
  'suggestion.accept': command({
    gm: true,
    fields: { suggestionId: id, hidden: z.boolean().optional() },
    run(tx, { id: characterId, suggestionId, hidden }) {
      const suggestion = mustFind(tx.view.suggestions, suggestionId);
      const { sheet, portrait, note: text } = suggestion;
      closeSuggestion(tx, suggestion, true);
      tx.perform({
        type: 'character.create',
        id: characterId,
        sheet,
        portrait,
        look: suggestion.look,
        npc: true,
        hidden,
      });
      if (text) tx.emit({ type: 'character.noted', characterId, text }, 'gm');
    },
  }),

  'suggestion.drop': command({
    fields: { suggestionId: id },
    run(tx, { suggestionId }) {
      const suggestion = own(tx.view.suggestions, suggestionId);
      // Another's is refused like one that does not exist, so that asking tells nothing.
      if (!suggestion || (suggestion.by !== tx.seatId && !tx.isGm)) refuse('not_found');
      closeSuggestion(tx, suggestion);
    },
  }),
};

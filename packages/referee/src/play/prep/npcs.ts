import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import { command } from '../../engine/command';
import { check, id, name, picture, textOrBlank, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom, type Table } from '../../engine/table';
import { anySheet } from '../../games/shapes';
import type { Suggestion } from './evolve';
import { prepNotes } from './shapes';

const note = textOrBlank(limits.paragraph);

export const npcEvents = {
  'character.noted': { characterId: id, text: prepNotes },
  'npc.suggested': { suggestionId: id, by: id, sheet: anySheet, portrait: picture.nullable(), note },
  'suggestion.closed': { suggestionId: id, name, accepted: yes },
};

function closeSuggestion(table: Table, { id: suggestionId, by, sheet }: Suggestion, accepted?: true): void {
  table.emit(
    { type: 'suggestion.closed', suggestionId, name: sheet.name, ...flag('accepted', accepted) },
    { seats: [by] },
  );
}

export const npcCommands = {
  /** Replaces the GM's private notes on a character. */
  'character.note': command({
    gm: true,
    fields: npcEvents['character.noted'],
    run(table, { characterId, text }) {
      table.character(characterId);
      table.emit({ type: 'character.noted', characterId, text }, 'gm');
    },
  }),

  /** A player writes up an NPC that their character knows. Only they and the GM see it. */
  'npc.suggest': command({
    fields: { sheet: z.looseObject({}), portrait: picture.nullable().default(null), note: note.default('') },
    run(table, { id: suggestionId, portrait, note, ...command }) {
      const { seatId: by } = table;
      if (!hasGm(table.view)) refuse('forbidden');
      const sheet = check(table.game.sheet, command.sheet);
      if (!sheet.ok)
        refuseFields(...sheet.faults.map((fault) => ({ ...fault, path: `sheet.${fault.path}` })));
      mustHaveRoom(
        Object.values(table.view.suggestions).filter((each) => each.by === by).length,
        limits.suggestions,
      );
      table.emit(
        { type: 'npc.suggested', suggestionId, by, sheet: sheet.value, portrait, note },
        { seats: [by] },
      );
    },
  }),

  /** The NPC takes this command's id, and the player's note becomes the GM's. */
  'suggestion.accept': command({
    gm: true,
    fields: { suggestionId: id, hidden: z.boolean().optional() },
    run(table, { id: characterId, suggestionId, hidden }) {
      const suggestion = mustFind(table.view.suggestions, suggestionId);
      const { sheet, portrait, note: text } = suggestion;
      closeSuggestion(table, suggestion, true);
      table.perform({
        type: 'character.create',
        id: characterId,
        sheet,
        portrait,
        npc: true,
        hidden,
      });
      if (text) table.emit({ type: 'character.noted', characterId, text }, 'gm');
    },
  }),

  'suggestion.drop': command({
    fields: { suggestionId: id },
    run(table, { suggestionId }) {
      const suggestion = own(table.view.suggestions, suggestionId);
      // Another's is refused like one that does not exist, so that asking tells nothing.
      if (!suggestion || (suggestion.by !== table.seatId && !table.isGm)) refuse('not_found');
      closeSuggestion(table, suggestion);
    },
  }),
};

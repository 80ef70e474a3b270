import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { blanks } from '../../games/rules';
import { hasLines } from './lines';

export const characterReducers: Reducers = {
  'roll.made': (edit, { characterId }) => edit.at('characters', characterId).put('rolled', true),
  'character.created'(edit, event) {
    const { seq, characterId, seatId, sheet, portrait, hidden, type, at, ...stated } = unmarked(event);
    edit.at('characters').put(characterId, {
      ...blanks('character'),
      ...stated,
      id: characterId,
      seq,
      name: sheet.name,
      sheet,
      portrait,
      seatId,
      hidden: hidden ?? false,
      retired: false,
      rolled: false,
      pending: null,
      dead: false,
    });
  },
  'character.edited'(edit, { characterId, changes, portrait, look, expressions, bio }) {
    const character = edit.at('characters', characterId);
    // Field by field, also within a group, so that two people editing one sheet both keep their edits.
    const sheet = character.atPath(['sheet']);
    for (const [key, value] of Object.entries(changes)) {
      const isGroup = typeof value === 'object' && !Array.isArray(value);
      sheet.put(key, isGroup ? { ...(sheet.value?.[key] as object), ...value } : value);
    }
    character.set({ name: character.value?.sheet.name });
    if (portrait !== undefined) character.set({ portrait });
    if (look) character.set({ look });
    if (expressions) character.set({ expressions });
    if (bio !== undefined) character.set({ bio });
  },
  'lines.written'(edit, { characterId, lines }) {
    if (hasLines(lines)) edit.at('characterLines').put(characterId, lines);
    else edit.at('characterLines').remove(characterId);
  },
  'character.entered': (edit, { character }) => edit.at('characters').put(character.id, character),
  'character.discarded'(edit, { characterId }) {
    edit.at('characters').remove(characterId);
    edit.at('characterLines').remove(characterId);
  },
  'character.retired': (edit, { characterId }) => edit.at('characters', characterId).set({ retired: true }),
  'character.recalled': (edit, { characterId }) => edit.at('characters', characterId).set({ retired: false }),
  'character.assigned'(edit, { characterId, seatId }) {
    const character = edit.at('characters', characterId);
    if (seatId === null && character.value?.seatId) character.set({ wasPlayers: true });
    character.set({ seatId });
  },
  'character.corrected': (edit, { characterId, changes }) => edit.at('characters', characterId).set(changes),
};

import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { patch } from '../../engine/records';
import { blanks } from '../../games/rules';

export const characterReducers: Reducers = {
  'character.created'(view, event) {
    const { seq, characterId, seatId, sheet, portrait, hidden, type, at, ...stated } = unmarked(event);
    view.characters[characterId] = {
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
    };
  },
  'character.edited'(view, { characterId, changes, portrait, expressions }) {
    const character = view.characters[characterId];
    if (!character) return;
    // Field by field, also within a group, so that two people editing one sheet both keep their edits.
    const sheet: Record<string, unknown> = character.sheet;
    for (const [key, value] of Object.entries(changes)) {
      const isGroup = typeof value === 'object' && !Array.isArray(value);
      sheet[key] = isGroup ? { ...(sheet[key] as object), ...value } : value;
    }
    character.name = character.sheet.name;
    if (portrait !== undefined) character.portrait = portrait;
    if (expressions) character.expressions = expressions;
  },
  'character.entered'(view, { character }) {
    view.characters[character.id] = character;
  },
  'character.discarded'(view, { characterId }) {
    delete view.characters[characterId];
  },
  'character.retired': (view, { characterId }) => patch(view.characters[characterId], { retired: true }),
  'character.recalled': (view, { characterId }) => patch(view.characters[characterId], { retired: false }),
  'character.assigned': (view, { characterId, seatId }) => patch(view.characters[characterId], { seatId }),
  'character.corrected': (view, { characterId, changes }) => patch(view.characters[characterId], changes),
};

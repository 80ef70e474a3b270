import { patch } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';

export const characterReducers: Reducers = {
  'character.created'(view, { seq, characterId, seatId, sheet, portrait, rerolls, hidden }) {
    view.characters[characterId] = {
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
      rerolls,
      injuries: [],
      incapacitated: false,
      mayDie: false,
      dead: false,
      allowance: null,
      plotArmor: false,
      earnedArmor: false,
    };
  },
  'character.edited'(view, { characterId, changes, portrait }) {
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
  },
  'character.entered'(view, { character, relationships }) {
    view.characters[character.id] = character;
    for (const relationship of relationships) view.relationships[relationship.id] = relationship;
  },
  'character.discarded'(view, { characterId }) {
    delete view.characters[characterId];
    for (const owned of [view.cards, view.relationships])
      for (const thing of Object.values<{ id: string; characterId: string }>(owned))
        if (thing.characterId === characterId) delete owned[thing.id];
  },
  'character.retired': (view, { characterId }) => patch(view.characters[characterId], { retired: true }),
  'character.recalled': (view, { characterId }) => patch(view.characters[characterId], { retired: false }),
  'character.assigned': (view, { characterId, seatId }) => patch(view.characters[characterId], { seatId }),
  'character.corrected': (view, { characterId, changes }) => patch(view.characters[characterId], changes),
};

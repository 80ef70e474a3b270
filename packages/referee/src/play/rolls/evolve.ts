import type { Editors } from '../../engine/edits';

export const rollEditors: Editors = {
  'roll.made': (_, { characterId }) => [[['characters', characterId], { rolled: true }]],
};

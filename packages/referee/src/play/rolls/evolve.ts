import type { Reducers } from '../../engine/evolve';

export const rollReducers: Reducers = {
  'roll.made': (edit, { characterId }) => edit.at('characters', characterId).put('rolled', true),
};

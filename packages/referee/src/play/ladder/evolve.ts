import type { Reducers } from '../../engine/evolve';

/** One of the ready-made rivals whom a lone player faces in turn. */
export interface LadderRival {
  /** Names the ready-made, in any language. */
  key: string;
  beaten: boolean;
}

export const ladderReducers: Reducers = {
  'ladder.faced': (edit, { characterId, key }) => edit.at('ladder').put(characterId, { key, beaten: false }),
  'ladder.won': (edit, { characterId }) => edit.at('ladder', characterId).set({ beaten: true }),
};

import type { Reducers } from '../../engine/evolve';
import { patch } from '../../engine/records';

/** One of the ready-made rivals whom a lone player faces in turn. */
export interface LadderRival {
  /** Names the ready-made, in any language. */
  key: string;
  beaten: boolean;
}

export const ladderReducers: Reducers = {
  'ladder.faced'({ ladder }, { characterId, key }) {
    ladder[characterId] = { key, beaten: false };
  },
  'ladder.won': ({ ladder }, { characterId }) => patch(ladder[characterId], { beaten: true }),
};

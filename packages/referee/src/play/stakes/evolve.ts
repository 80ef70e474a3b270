import type { Reducers } from '../../engine/evolve';
import { own, patch } from '../../engine/records';
import type { View } from '../../view';
import { duelById } from '../duel/queries';
import type { Stakes } from './commands';

/** A duel, a conflict or a contest. Its stakes are null while they are sealed. */
export interface Wager {
  id: string;
  stakes: Stakes | null;
}

export function wagerOf(view: View, id: string): Wager | undefined {
  return duelById(view, id) ?? own(view.conflicts, id) ?? own(view.contests, id);
}

export const stakesReducers: Reducers = {
  'stakes.sealed'(view, { of, stakes }) {
    view.sealed[of] = stakes;
  },
  'stakes.revealed'(view, { of, stakes }) {
    delete view.sealed[of];
    patch(wagerOf(view, of), { stakes });
  },
};

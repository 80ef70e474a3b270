import type { Reducers } from '../../engine/evolve';
import { own } from '../../engine/records';
import type { View } from '../../view';
import { duelById, editDuel } from '../duel/queries';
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
  'stakes.sealed': (edit, { of, stakes }) => edit.at('sealed').put(of, stakes),
  'duel.ended': (edit, { duelId }) => edit.at('sealed').remove(duelId),
  'stakes.revealed'(edit, { of, stakes }) {
    edit.at('sealed').remove(of);
    const duel = duelById(edit.view, of);
    if (duel) editDuel(edit, duel).set({ stakes });
    edit.at('conflicts', of).set({ stakes });
    edit.at('contests', of).set({ stakes });
  },
};

import { patch } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';

export const stakesReducers: Reducers = {
  'stakes.sealed'(view, { of, stakes }) {
    view.sealed[of] = stakes;
  },
  'stakes.revealed'(view, { of, stakes }) {
    delete view.sealed[of];
    patch(view.duel?.id === of ? view.duel : view.conflicts[of], { stakes });
  },
};

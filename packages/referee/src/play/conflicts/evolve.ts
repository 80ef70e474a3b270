import type { Reducers } from '../../engine/evolve';
import type { Stat } from '../../games/rulesets';
import type { View } from '../../view';
import type { Stakes } from '../stakes/commands';

export interface Conflict {
  id: string;
  seq: number;
  characterId: string;
  /** Null while sealed. The GM finds the text in `view.sealed`. */
  stakes: Stakes | null;
  stat: Stat | null;
}

export function conflictOf(view: View, characterId: string): Conflict | undefined {
  return Object.values(view.conflicts).find((conflict) => conflict.characterId === characterId);
}

export const conflictReducers: Reducers = {
  'conflict.opened'(view, { seq, conflictId, characterId, stakes, stat }) {
    view.conflicts[conflictId] = { id: conflictId, seq, characterId, stakes, stat };
  },
  'conflict.reworded'(view, { conflictId, stakes, stat }) {
    const old = view.conflicts[conflictId];
    // Replaced whole, so that an undo brings the old wording back sealed even if the new one was opened since.
    if (old) view.conflicts[conflictId] = { ...old, stakes, stat };
    if (stakes) delete view.sealed[conflictId];
  },
  'conflict.withdrawn'(view, { conflictId, characterId }) {
    delete view.conflicts[conflictId];
    delete view.sealed[conflictId];
    const pending = view.characters[characterId]?.pending;
    if (pending?.purpose === 'conflict') pending.purpose = 'free';
  },
  'conflict.settled'(view, { conflictId }) {
    delete view.conflicts[conflictId];
  },
};

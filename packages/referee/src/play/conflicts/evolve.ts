import type { Edit } from '../../engine/edit';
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

/** A failure that was rolled for stakes that are now withdrawn. */
export function freePending(edit: Edit, characterId: string): void {
  const pending = edit.at('characters', characterId).at('pending');
  if (pending.value?.purpose === 'conflict') pending.set({ purpose: 'free' });
}

export const conflictReducers: Reducers = {
  'conflict.opened': (edit, { seq, conflictId, characterId, stakes, stat }) =>
    edit.at('conflicts').put(conflictId, { id: conflictId, seq, characterId, stakes, stat }),
  'conflict.reworded'(edit, { conflictId, stakes, stat }) {
    const old = edit.view.conflicts[conflictId];
    // Replaced whole, so that an undo brings the old wording back sealed even if the new one was opened since.
    if (old) edit.at('conflicts').put(conflictId, { ...old, stakes, stat });
    if (stakes) edit.at('sealed').remove(conflictId);
  },
  'conflict.withdrawn'(edit, { conflictId, characterId }) {
    edit.at('conflicts').remove(conflictId);
    edit.at('sealed').remove(conflictId);
    freePending(edit, characterId);
  },
  'conflict.settled': (edit, { conflictId }) => edit.at('conflicts').remove(conflictId),
};

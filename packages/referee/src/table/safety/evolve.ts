import type { Reducers } from '../../engine/evolve';

/** A line never appears in play; a veil happens off screen. */
export interface Boundary {
  id: string;
  seq: number;
  kind: 'line' | 'veil';
  text: string;
}

export const safetyReducers: Reducers = {
  'xcard.raised': (edit) => edit.set({ xCard: true }),
  'xcard.cleared': (edit) => edit.set({ xCard: false }),
  'boundary.added': (edit, { seq, boundaryId: id, kind, text }) =>
    edit.at('boundaries').put(id, { id, seq, kind, text }),
  'boundary.removed': (edit, { boundaryId }) => edit.at('boundaries').remove(boundaryId),
};

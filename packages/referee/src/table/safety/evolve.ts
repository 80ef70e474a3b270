import type { Reducers } from '../../engine/evolve';

/** A line never appears in play; a veil happens off screen. */
export interface Boundary {
  id: string;
  seq: number;
  kind: 'line' | 'veil';
  text: string;
}

export const safetyReducers: Reducers = {
  'xcard.raised'(view) {
    view.xCard = true;
  },
  'xcard.cleared'(view) {
    view.xCard = false;
  },
  'boundary.added'(view, { seq, boundaryId, kind, text }) {
    view.boundaries[boundaryId] = { id: boundaryId, seq, kind, text };
  },
  'boundary.removed'(view, { boundaryId }) {
    delete view.boundaries[boundaryId];
  },
};

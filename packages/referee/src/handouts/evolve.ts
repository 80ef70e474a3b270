import type { Audience } from '../core/audience';
import { patch } from '../core/patch';
import type { Reducers } from '../evolve';
import type { Handout } from './events';

export function handoutAudience({ shownTo }: Pick<Handout, 'shownTo'>): Audience {
  return shownTo === 'all' ? 'all' : { seats: shownTo };
}

export const handoutReducers: Reducers = {
  'handout.written'(view, { seq, handoutId, title, text, picture }) {
    view.handouts[handoutId] = { id: handoutId, seq, title, text, picture, shownTo: [], revealedAt: 0 };
  },
  'handout.edited': (view, { handoutId, title, text, picture }) =>
    patch(view.handouts[handoutId], { title, text, picture }),
  'handout.revealed'(view, { seq, handout }) {
    view.handouts[handout.id] = { ...handout, revealedAt: seq };
  },
  'handout.deleted'(view, { handoutId }) {
    delete view.handouts[handoutId];
  },
};

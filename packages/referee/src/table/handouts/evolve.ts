import type { Audience } from '../../engine/audience';
import { patch } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';
import type { Handout } from './commands';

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

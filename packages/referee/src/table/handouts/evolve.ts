import type { Audience } from '../../engine/audience';
import type { Reducers } from '../../engine/evolve';
import type { Handout } from './commands';

export function handoutAudience({ shownTo }: Pick<Handout, 'shownTo'>): Audience {
  return shownTo === 'all' ? 'all' : { seats: shownTo };
}

export const handoutReducers: Reducers = {
  'handout.written': (edit, { seq, handoutId: id, title, text, picture }) =>
    edit.at('handouts').put(id, { id, seq, title, text, picture, shownTo: [], revealedAt: 0 }),
  'handout.edited': (edit, { handoutId, title, text, picture }) =>
    edit.at('handouts', handoutId).set({ title, text, picture }),
  'handout.revealed': (edit, { seq, handout }) =>
    edit.at('handouts').put(handout.id, { ...handout, revealedAt: seq }),
  'handout.deleted': (edit, { handoutId }) => edit.at('handouts').remove(handoutId),
};

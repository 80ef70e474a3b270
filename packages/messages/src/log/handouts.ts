import { m } from '../../generated/messages.js';
import { listText } from '../list';
import { bookkeeping, type Writers } from './writer';

export const handoutWriters = {
  'handout.written': null,
  'handout.edited': ({ title }, r) => bookkeeping(m.log_handout_edited({ title }, r)),
  'handout.deleted': null,
  'handout.revealed': ({ handout: { title, shownTo } }, r) => ({
    tone: 'reveal',
    text:
      shownTo === 'all'
        ? m.log_handout_revealed({ title }, r)
        : m.log_handout_shown({ title, names: listText(shownTo.map(r.seat), r) }, r),
  }),
} satisfies Partial<Writers>;

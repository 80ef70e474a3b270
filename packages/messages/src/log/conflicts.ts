import { m } from '../../generated/messages.js';
import { stakesText } from './stakes';
import { named, note, type Writers } from './writer';

export const conflictWriters = {
  'conflict.opened': (e, r) => ({
    tone: 'duel',
    text: m.log_conflict_opened(named(e, r), r),
    quote: stakesText(e.stakes, r),
  }),
  'conflict.reworded': (e, r) => ({
    tone: 'duel',
    text: m.log_conflict_reworded(named(e, r), r),
    quote: stakesText(e.stakes, r),
  }),
  'conflict.withdrawn': (e, r) => note(m.log_conflict_withdrawn(named(e, r), r)),
  'conflict.settled': (e, r) => ({
    tone: 'result',
    text: (e.won ? m.log_conflict_won : m.log_conflict_lost)(named(e, r), r),
    quote: e.outcome,
  }),
} satisfies Partial<Writers>;

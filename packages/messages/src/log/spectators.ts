import { m } from '../../generated/messages.js';
import { listText } from '../voice';
import { bookkeeping, named, note, pair, type Writers } from './writer';

export const spectatorWriters = {
  'poll.opened': ({ question }, r) => note(m.audience_log_poll_opened({ question }, r)),
  'poll.closed'({ question, options, counts }, r) {
    const most = Math.max(...counts);
    if (most === 0) return note(m.audience_log_no_votes({ question }, r));
    const winners = options.filter((_, option) => counts[option] === most);
    const words = winners.length > 1 ? m.audience_log_tie : m.audience_log_result;
    return {
      tone: 'result',
      text: words({ question, answer: listText(winners, r) }, r),
      quote: options.map((option, index) => pair(option, counts[index] ?? 0, r)).join('\n'),
    };
  },
  'card.suggested': (e, r) => note(m.audience_log_card({ ...named(e, r), card: e.name }, r)),
  'curtain.drawn': ({ drawn }, r) =>
    bookkeeping((drawn ? m.audience_log_curtain_drawn : m.audience_log_curtain_opened)({}, r)),
} satisfies Partial<Writers>;

import { m } from '../../generated/messages.js';
import { freeRollResult } from '../free-roll';
import { bookkeeping, type Writers } from './writer';

export const diceWriters = {
  'dice.rolled': (e, r) => ({
    tone: 'roll',
    text: m.log_dice_rolled({ ...e, name: r.seat(e.by), result: freeRollResult(e, r) }, r),
    quote: e.label,
    tags: [e.secret && (e.revealed ? m.log_tag_revealed : m.log_tag_secret)({}, r)],
  }),
  'dice.revealed': (e, r) => ({
    tone: 'reveal',
    text: m.log_dice_revealed({ ...e, name: r.seat(e.by), result: freeRollResult(e, r) }, r),
    quote: e.label,
  }),
  'dice.committed': null,
  'dice.published': (e, r) => (e.draws > 0 ? bookkeeping(m.log_dice_published({}, r)) : null),
} satisfies Partial<Writers>;

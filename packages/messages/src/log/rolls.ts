import { m } from '../../generated/messages.js';
import { freeRollResult } from '../free-roll';
import { games } from '../games';
import { statName } from '../terms';
import { bookkeeping, named, note, type Writers } from './writer';

export const rollWriters = {
  'roll.made'(e, r) {
    const result = games[r.view.room.ruleset].rollResult(e, r);
    const words = { ...named(e, r), stat: statName(e.stat, r), result };
    const message =
      e.purpose === 'opening' ? m.log_roll_opening : e.purpose === 'final' ? m.log_roll_final : m.log_roll;
    return {
      tone: 'roll',
      text: e.cheer ? m.log_roll_cheer({ ...words, duelist: r.character(e.cheer) }, r) : message(words, r),
      quote: e.narration,
      ...r.game?.roll?.(e, words, r),
    };
  },
} satisfies Partial<Writers>;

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

export const undoWriters = {
  'action.undone': (_, r) => note(m.log_undone({}, r)),
  'duel.undone': (_, r) => note(m.log_duel_undone({}, r)),
} satisfies Partial<Writers>;

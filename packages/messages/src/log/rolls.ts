import { m } from '../../generated/messages.js';
import { games } from '../games';
import { statName } from '../terms';
import { named, type Writers } from './writer';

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

import { m } from '../../../generated/messages.js';
import { named } from '../../log/writer';
import type { GameLog, GameText } from '../game';

export const coins: GameText = {
  name: m.coins_name,
  story: m.coins_story,
  stats: { luck: m.coins_luck, nerve: m.coins_nerve },
  rollResult: ({ successes }, reader) => (successes ? m.coins_heads : m.coins_tails)({}, reader),
};

export const coinsLog = {
  writers: {
    'coin.won': (event, reader) => ({ tone: 'duel', text: m.coins_won(named(event, reader), reader) }),
  },
} satisfies GameLog;

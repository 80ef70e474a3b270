import { rollsAbove } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { GameText } from '../game';

export const cardGames: GameText = {
  name: m.term_game_card_games,
  story: m.term_story,
  stats: {
    cardGames: m.term_card_games,
    bullshit: (_, voice) => (voice.tvEdit ? m.term_bluff : m.term_bullshit)({}, voice),
    friendship: m.term_friendship,
  },
  houseRules: { gentleRerolls: m.term_rule_gentle_rerolls },
  rollResult({ stat, number, dice: [die = 0], successes }, r) {
    const above = rollsAbove(stat, number);
    if (successes === 0) return (above ? m.log_not_above : m.log_not_below)({ die, number }, r);
    return die === number
      ? m.log_specialty({ die }, r)
      : (above ? m.log_above : m.log_below)({ die, number }, r);
  },
};

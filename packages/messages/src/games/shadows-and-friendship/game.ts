import { m } from '../../../generated/messages.js';
import type { Voice } from '../../voice';
import type { GameText } from '../game';

/** S5: what so many successes mean. */
export function outcomeText(successes: number, voice: Voice = {}): string {
  return ([m.term_outcome_0, m.term_outcome_1, m.term_outcome_2][successes] ?? m.term_outcome_3)({}, voice);
}

export const shadowsAndFriendship: GameText = {
  name: m.term_game_shadows,
  story: m.term_season,
  stats: { shadows: m.term_shadows, friendship: m.term_friendship },
  houseRules: { matchRenewsArmor: m.term_rule_match_renews, armorByRole: m.term_rule_armor_by_role },
  rollResult: ({ dice, number, successes }, r) =>
    m.log_pool(
      { dice: dice.join('·'), number, successes, count: dice.length, outcome: outcomeText(successes, r) },
      r,
    ),
};

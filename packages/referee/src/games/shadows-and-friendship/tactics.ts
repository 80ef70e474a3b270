import { choose, type Tactics } from '../../show/autopilot/pilot';
import { shadowsSheetOf } from './rules';

export const shadowsTactics: Tactics = {
  /** S10: it names the cards that its sheet remembers, in turn. */
  takeTurn(situation, roll) {
    const card = choose(situation, shadowsSheetOf(situation.self).cards ?? []);
    return card ? { ...roll, card, narration: situation.say('move', { card }) } : roll;
  },
};

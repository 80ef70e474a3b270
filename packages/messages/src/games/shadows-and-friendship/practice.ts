import { m } from '../../../generated/messages.js';
import type { PracticeScript } from '../game';

export const shadowsPractice: PracticeScript = {
  cast: ['vendetta', 'encore'],
  win: m.practice_diva_win,
  lose: m.practice_diva_lose,
  lines: {
    opening: m.practice_diva_opening,
    level: m.practice_diva_level,
    ahead: m.practice_diva_ahead,
    behind: m.practice_diva_behind,
    card: m.practice_diva_card,
    final: m.practice_diva_final,
    won: m.practice_diva_won,
    lost: m.practice_diva_lost,
  },
};

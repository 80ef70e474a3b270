import { m } from '../../../generated/messages.js';
import type { PracticeScript } from '../game';

export const cardGamesPractice: PracticeScript = {
  cast: ['blaze', 'sterling'],
  win: m.practice_tycoon_win,
  lose: m.practice_tycoon_lose,
  lines: {
    opening: m.practice_tycoon_opening,
    level: m.practice_tycoon_level,
    ahead: m.practice_tycoon_ahead,
    behind: m.practice_tycoon_behind,
    creature: m.practice_tycoon_creature,
    spell: m.practice_tycoon_spell,
    attack: m.practice_tycoon_attack,
    final: m.practice_tycoon_final,
    reroll: m.practice_tycoon_reroll,
    missed: m.practice_narrator_missed,
    saved: m.practice_narrator_saved,
    trapSprung: m.practice_tycoon_trap,
    won: m.practice_tycoon_won,
    lost: m.practice_tycoon_lost,
  },
};

import { type Locale, m } from '@plot-armor/messages';
import type { Ruleset } from '@plot-armor/referee';
import type { Cue, Voice } from '@plot-armor/referee/decide';

type Text<Values> = (values: Values, options: { locale: Locale }) => string;

interface Script {
  /** The ready-mades of the newcomer and of the rival. */
  cast: [string, string];
  win: Text<Record<string, never>>;
  lose: Text<Record<string, never>>;
  /** Each message holds a cue's alternatives, one to a line. */
  lines: Partial<Record<Cue, Text<Parameters<Voice>[2]>>>;
}

export const SCRIPTS: Record<Ruleset, Script> = {
  'childrens-card-games': {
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
      final: m.practice_tycoon_final,
      reroll: m.practice_tycoon_reroll,
      missed: m.practice_narrator_missed,
      saved: m.practice_narrator_saved,
      trapSprung: m.practice_tycoon_trap,
      won: m.practice_tycoon_won,
      lost: m.practice_tycoon_lost,
    },
  },
  'shadows-and-friendship': {
    cast: ['vendetta', 'encore'],
    win: m.practice_diva_win,
    lose: m.practice_diva_lose,
    lines: {
      opening: m.practice_diva_opening,
      level: m.practice_diva_level,
      ahead: m.practice_diva_ahead,
      behind: m.practice_diva_behind,
      final: m.practice_diva_final,
      won: m.practice_diva_won,
      lost: m.practice_diva_lost,
    },
  },
};

export function rivalVoice(ruleset: Ruleset, locale: Locale): Voice {
  return (cue, take, values) => {
    const lines = SCRIPTS[ruleset].lines[cue]?.(values, { locale }).split('\n') ?? [];
    return lines[take % lines.length] ?? '';
  };
}

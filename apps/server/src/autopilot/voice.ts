import { type Locale, m } from '@plot-armor/messages';
import type { Cue, Voice } from '@plot-armor/referee/server';

const blanks = { foe: '{foe}', card: '{card}', who: '{who}' };

const messages = {
  opening: m.autopilot_opening,
  move: m.autopilot_move,
  failure: m.autopilot_failure,
  contest: m.autopilot_contest,
  missed: m.practice_narrator_missed,
  saved: m.practice_narrator_saved,
} satisfies Record<Cue, unknown>;

/** The common lines, for an NPC that has none of its own and for the practice room's Narrator. */
export function voiceOf(locale: Locale): Voice {
  return (cue) => messages[cue](blanks, { locale });
}

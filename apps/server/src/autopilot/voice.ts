import { type Locale, m } from '@plot-armor/messages';
import { type PracticeScript, practiceScripts } from '@plot-armor/messages/cast';
import { ownLines } from '@plot-armor/messages/voices';
import type { View } from '@plot-armor/referee';
import type { MoveCue, Voice } from '@plot-armor/referee/server';

type Lines = PracticeScript['lines'];

/** They fit any NPC. Each message holds a cue's alternatives, one to a line. */
const anyone: Lines & Required<Pick<Lines, MoveCue>> = {
  opening: m.autopilot_opening,
  level: m.autopilot_level,
  ahead: m.autopilot_ahead,
  behind: m.autopilot_behind,
  final: m.autopilot_final,
  contest: m.autopilot_contest,
  reroll: m.autopilot_reroll,
  card: m.autopilot_card,
  creature: m.autopilot_creature,
  spell: m.autopilot_spell,
  attack: m.autopilot_attack,
};

/** How a room's autopilots speak. A ready-made has lines of its own, and the practice rival a whole script. */
export function voiceOf({ practice, ruleset }: View['room'], locale: Locale): Voice {
  const script: Lines = { ...anyone, ...(practice && practiceScripts[ruleset]?.lines) };
  return (cue, take, values, speaker) => {
    const message = (!practice && ownLines(ruleset, speaker, cue)) || script[cue];
    const lines = message?.(values, { locale }).split('\n') ?? [];
    return lines[take % lines.length] ?? '';
  };
}

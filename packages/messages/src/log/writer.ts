import type { EventOf, EventType, View } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import type { GameLog } from '../games/game';
import type { Voice } from '../voice';

export type Tone = 'chat' | 'roll' | 'duel' | 'card' | 'reveal' | 'result' | 'time' | 'safety' | 'note';

/** One event in words. All of it is plain text. */
export interface LogLine {
  tone: Tone;
  text: string;
  /** Who says `text`, on a line of chat. */
  speaker?: string;
  /** Who plays the speaker. It is among the tags too. */
  player?: string;
  /** Bookkeeping, which a reader of the story can do without. */
  minor?: boolean;
  /** Whom the line is about, for a portrait or a colour. */
  characterId?: string;
  /** What people wrote: narration, stakes, a card's text. It may hold line breaks. */
  quote?: string;
  /** Short labels, such as "by the GM" or "undone". */
  tags: string[];
}

export type Draft = Omit<LogLine, 'tags'> & { tags?: (string | false | undefined)[] };

export interface LogContext extends Voice {
  view: View;
  /** What the room's game adds to the log, if it adds anything. */
  game?: GameLog;
  character(id: string | null | undefined): string;
  seat(id: string): string;
}

/** Null for an event that only keeps the books. */
export type Writers<Type extends EventType = EventType> = {
  [T in Type]: ((event: EventOf<T>, reader: LogContext) => Draft | null) | null;
};

export function note(text: string): Draft {
  return { tone: 'note', text };
}

export function bookkeeping(text: string): Draft {
  return { ...note(text), minor: true };
}

export function named(event: { characterId: string | null }, r: LogContext): { name: string } {
  return { name: r.character(event.characterId) };
}

/** "TV edit: on" */
export function pair(label: string, value: boolean | number | string, r: LogContext): string {
  const shown = typeof value === 'boolean' ? (value ? m.log_on : m.log_off)({}, r) : value;
  return m.log_pair({ label, value: shown }, r);
}

/** Joins sentences as the language does: Chinese puts no space between them. */
export function sentences(parts: (string | false | undefined)[], r: LogContext): string {
  const [opening = '', ...rest] = parts.filter((part): part is string => Boolean(part));
  return rest.reduce((first, second) => m.log_sentences({ first, second }, r), opening);
}

import type { EventOf, EventType, View } from '@plot-armor/referee';
import type { Voice } from '../terms';

export type Tone = 'chat' | 'roll' | 'duel' | 'card' | 'reveal' | 'result' | 'time' | 'safety' | 'note';

/** One event in words. All of it is plain text. */
export interface LogLine {
  tone: Tone;
  text: string;
  /** Who says `text`, on a line of chat. */
  speaker?: string;
  /** Whom the line is about, for a portrait or a colour. */
  characterId?: string;
  /** What people wrote: narration, stakes, a card's text. It may hold line breaks. */
  quote?: string;
  /** Short labels, such as "by the GM" or "undone". */
  tags: string[];
}

export type Draft = Omit<LogLine, 'tags'> & { tags?: (string | false | undefined)[] };

export interface Reader extends Voice {
  view: View;
  character(id: string | null | undefined): string;
  seat(id: string): string;
}

/** Null for an event that only keeps the books. */
export type Writers<Type extends EventType = EventType> = {
  [T in Type]: ((event: EventOf<T>, reader: Reader) => Draft | null) | null;
};

export function note(text: string): Draft {
  return { tone: 'note', text };
}

import type { Reducers } from '../../engine/evolve';
import type { View } from '../../view';

/** Shortest first. Ending one ends those before it. */
export const spans = ['scene', 'episode', 'story'] as const;
export type Span = (typeof spans)[number];

export function spansEndedBy(span: Span): Span[] {
  return spans.slice(0, spans.indexOf(span) + 1);
}

export interface Period {
  /** Scenes count from 1 in each episode, and episodes in each story. */
  number: number;
  title: string;
  /** Its events come after this one. */
  since: number;
}

export interface Time extends Record<Span, Period> {
  picture: string | null;
  /** The GM has declared downtime. It lasts until the scene ends. */
  downtime: boolean;
}

function begin({ time }: View, span: Span, since: number): void {
  const number = time[span].number + 1;
  for (const shorter of spansEndedBy(span)) time[shorter] = { number: 1, title: '', since };
  time[span].number = number;
}

export const timeReducers: Reducers = {
  'time.titled'(view, { span, title }) {
    view.time[span].title = title;
  },
  'scene.pictured'(view, { picture }) {
    view.time.picture = picture;
  },
  'notes.written'(view, { text }) {
    view.notes = text;
  },
  'scene.ended'(view, { seq }) {
    begin(view, 'scene', seq);
    view.time.picture = null;
    view.time.downtime = false;
  },
  'episode.ended': (view, { seq }) => begin(view, 'episode', seq),
  'story.ended': (view, { seq }) => begin(view, 'story', seq),
};

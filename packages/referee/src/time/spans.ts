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

import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import type { GameSlice } from '../../games/rulesets';
import type { Backdrop } from './backdrops';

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

export interface Time extends Record<Span, Period>, GameSlice<'time'> {
  picture: string | null;
  backdrop?: Backdrop;
}

function begin(edit: Edit, span: Span, since: number): void {
  const next = edit.view.time[span].number + 1;
  for (const each of spansEndedBy(span))
    edit.at('time').put(each, { number: each === span ? next : 1, title: '', since });
}

function setScenery(edit: Edit, picture: string | null, backdrop?: Backdrop): void {
  edit.at('time').set({ picture });
  edit.at('time').put('backdrop', backdrop);
}

export const timeReducers: Reducers = {
  'time.titled': (edit, { span, title }) => edit.at('time', span).set({ title }),
  'scene.pictured': (edit, { picture, backdrop }) => setScenery(edit, picture, backdrop),
  'notes.written': (edit, { text }) => edit.set({ notes: text }),
  'scene.ended'(edit, { seq }) {
    begin(edit, 'scene', seq);
    setScenery(edit, null);
  },
  'episode.ended': (edit, { seq }) => begin(edit, 'episode', seq),
  'story.ended': (edit, { seq }) => begin(edit, 'story', seq),
};

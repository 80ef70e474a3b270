import type { Reducers } from '../evolve';
import type { View } from '../view';
import { spansEndedBy, type Span } from './spans';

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

import type { EventOf, Span } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { eveningText, periodName } from '../terms';
import { type Draft, note, type LogContext, type Writers } from './writer';

function periodLine(span: Span, number: number, title: string, r: LogContext): string {
  const period = periodName(r.view.room.ruleset, span, number, r);
  return title ? m.log_titled({ period, title }, r) : period;
}

function ended(span: Span, event: EventOf<`${Span}.ended`>, r: LogContext): Draft {
  return {
    tone: 'time',
    text: m.log_period_ended({ period: periodLine(span, event[span], event.title, r) }, r),
  };
}

export const timeWriters = {
  'time.titled': (e) => (e.title ? { tone: 'time', text: e.title } : null),
  'scene.pictured': null,
  'music.played': null,
  'notes.written': null,
  'scene.ended': (e, r) => ended('scene', e, r),
  'episode.ended': (e, r) => ended('episode', e, r),
  'story.ended': (e, r) => ended('story', e, r),
  'line.pinned': null,
  'line.unpinned': null,
  'recap.reworded': null,
  'seat.noted': null,
  'teaser.written': (e, r) =>
    e.text ? { tone: 'reveal', text: m.memory_next_time(r.view.room, r), quote: e.text } : null,
  'evening.planned': ({ startsAt }, r) =>
    note(startsAt === null ? m.memory_evening_off({}, r) : eveningText(startsAt, r)),
} satisfies Partial<Writers>;

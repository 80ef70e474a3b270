import type { EventOf, Settings, Span } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { listText } from '../list';
import { periodName, settingName } from '../terms';
import { note, type Draft, type Reader, type Writers } from './writer';

export function settingPair(label: string, value: boolean | number | string, r: Reader): string {
  const shown = typeof value === 'boolean' ? (value ? m.log_on : m.log_off)({}, r) : value;
  return m.log_pair({ label, value: shown }, r);
}

function periodLine(span: Span, number: number, title: string, r: Reader): string {
  const period = periodName(r.view.room.ruleset, span, number, r);
  return title ? m.log_titled({ period, title }, r) : period;
}

function ended(span: Span, event: EventOf<`${Span}.ended`>, r: Reader): Draft {
  return {
    tone: 'time',
    text: m.log_period_ended({ period: periodLine(span, event[span], event.title, r) }, r),
  };
}

/** The room, its seats, its talk and its clock. */
export const tableWriters = {
  'room.opened': (e, r) => note(m.log_room_opened(e, r)),
  'room.renamed': (e, r) => note(m.log_room_renamed(e, r)),
  'room.locked': (e, r) => note((e.locked ? m.log_room_locked : m.log_room_unlocked)({}, r)),
  'room.imported': (_, r) => note(m.log_room_imported({}, r)),
  'settings.changed'(e, r) {
    const changes = Object.entries(e.changes).map(([key, value]) =>
      settingPair(settingName(key as keyof Settings, r), value, r),
    );
    return note(m.log_settings_changed({ changes: changes.join(' · ') }, r));
  },
  'key.salted': null,
  'key.replaced': (e, r) => note((e.key === 'invite' ? m.log_invite_replaced : m.log_watch_replaced)({}, r)),

  'seat.taken': (e, r) => note(m.log_seat_taken(e, r)),
  'seat.keyed': null,
  'seat.renamed': (e, r) => note(m.log_seat_renamed(e, r)),
  'seat.relinked': (e, r) => note(m.log_seat_relinked({ name: r.seat(e.seatId) }, r)),
  'seat.removed': (e, r) => note(m.log_seat_removed({ name: r.seat(e.seatId) }, r)),
  'seat.promoted': (e, r) => note(m.log_seat_promoted({ name: r.seat(e.seatId), was: r.seat(e.was) }, r)),

  'chat.sent': (e, r) => ({
    tone: 'chat',
    speaker: e.as ? r.character(e.as) : r.seat(e.by),
    characterId: e.as,
    text: e.text,
    tags: [
      e.as && r.seat(e.by),
      e.table && m.log_tag_table({}, r),
      e.to && m.log_tag_whisper({ names: listText(e.to.map(r.seat), r) }, r),
    ],
  }),
  'chat.hidden': (_, r) => note(m.log_chat_hidden({}, r)),

  'dice.rolled': (e, r) => ({
    tone: 'roll',
    text: m.log_dice_rolled({ ...e, name: r.seat(e.by) }, r),
    quote: e.label,
    tags: [e.secret && (e.revealed ? m.log_tag_revealed : m.log_tag_secret)({}, r)],
  }),
  'dice.revealed': (e, r) => ({
    tone: 'reveal',
    text: m.log_dice_revealed({ ...e, name: r.seat(e.by) }, r),
    quote: e.label,
  }),
  'dice.committed': null,
  'dice.published': (e, r) => (e.draws > 0 ? note(m.log_dice_published({}, r)) : null),

  'xcard.raised': (_, r) => ({ tone: 'safety', text: m.log_xcard_raised({}, r) }),
  'xcard.cleared': (_, r) => note(m.log_xcard_cleared({}, r)),
  'boundary.added': (e, r) => ({
    tone: 'safety',
    text: (e.kind === 'line' ? m.log_line_added : m.log_veil_added)({}, r),
    quote: e.text,
  }),
  'boundary.removed': (_, r) => note(m.log_boundary_removed({}, r)),

  'handout.written': null,
  'handout.edited': null,
  'handout.deleted': null,
  'handout.revealed': ({ handout: { title, shownTo } }, r) => ({
    tone: 'reveal',
    text:
      shownTo === 'all'
        ? m.log_handout_revealed({ title }, r)
        : m.log_handout_shown({ title, names: listText(shownTo.map(r.seat), r) }, r),
  }),

  'action.undone': (_, r) => note(m.log_undone({}, r)),

  'time.titled': (e) => (e.title ? { tone: 'time', text: e.title } : null),
  'scene.pictured': null,
  'notes.written': null,
  'scene.ended': (e, r) => ended('scene', e, r),
  'episode.ended': (e, r) => ended('episode', e, r),
  'story.ended': (e, r) => ended('story', e, r),
} satisfies Partial<Writers>;

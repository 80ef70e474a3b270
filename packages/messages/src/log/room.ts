import type { Settings } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { settingName } from '../terms';
import { note, pair, type Writers } from './writer';

export const roomWriters = {
  'room.opened': (e, r) => note(m.log_room_opened(e, r)),
  'room.renamed': (e, r) => note(m.log_room_renamed(e, r)),
  'room.locked': (e, r) => note((e.locked ? m.log_room_locked : m.log_room_unlocked)({}, r)),
  'room.imported': (_, r) => note(m.log_room_imported({}, r)),
  'settings.changed'(e, r) {
    const changes = Object.entries(e.changes).map(([key, value]) =>
      pair(settingName(key as keyof Settings, r), value, r),
    );
    return note(m.log_settings_changed({ changes: changes.join(' · ') }, r));
  },
  'key.salted': null,
  'key.replaced': (e, r) => note((e.key === 'invite' ? m.log_invite_replaced : m.log_watch_replaced)({}, r)),
  'replay.shared'({ by, duelists, episode = 0 }, r) {
    const name = r.seat(by);
    if (!duelists) return note(m.sharing_log_episode({ name, episode }, r));
    const duel = m.log_versus(
      { challenger: r.character(duelists[0]), defender: r.character(duelists[1]) },
      r,
    );
    return note(m.sharing_log_duel({ name, duel }, r));
  },
} satisfies Partial<Writers>;

export const seatWriters = {
  'seat.taken': (e, r) => note(m.log_seat_taken(e, r)),
  'seat.keyed': null,
  'seat.renamed': (e, r) => note(m.log_seat_renamed(e, r)),
  'seat.relinked': (e, r) => note(m.log_seat_relinked({ name: r.seat(e.seatId) }, r)),
  'seat.removed': (e, r) => note(m.log_seat_removed({ name: r.seat(e.seatId) }, r)),
  'seat.promoted'({ seatId, was }, r) {
    const words = seatId === was ? m.log_seat_promoted_self : m.log_seat_promoted;
    return note(words({ name: r.seat(seatId), was: r.seat(was) }, r));
  },
} satisfies Partial<Writers>;

export const safetyWriters = {
  'xcard.raised': (_, r) => ({ tone: 'safety', text: m.log_xcard_raised({}, r) }),
  'xcard.cleared': (_, r) => note(m.log_xcard_cleared({}, r)),
  'boundary.added': (e, r) => ({
    tone: 'safety',
    text: (e.kind === 'line' ? m.log_line_added : m.log_veil_added)({}, r),
    // The first release left a removed one's event in the log.
    quote: e.boundaryId in r.view.boundaries ? e.text : undefined,
  }),
  'boundary.removed': (_, r) => note(m.log_boundary_removed({}, r)),
} satisfies Partial<Writers>;

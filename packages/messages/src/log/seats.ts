import { m } from '../../generated/messages.js';
import { note, type Writers } from './writer';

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

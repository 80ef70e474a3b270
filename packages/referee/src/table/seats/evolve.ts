import type { Reducers } from '../../engine/evolve';
import { patch } from '../../engine/records';

export interface Seat {
  id: string;
  seq: number;
  name: string;
  /** A removed seat stays, so that old lines keep their names. */
  removed: boolean;
  /** The event that issued the seat's current link. */
  linkedAt: number;
}

export const seatReducers: Reducers = {
  'seat.taken'(view, { seq, seatId, name }) {
    view.seats[seatId] = { id: seatId, seq, name, removed: false, linkedAt: seq };
  },
  'seat.renamed': (view, { seatId, name }) => patch(view.seats[seatId], { name }),
  'seat.relinked': (view, { seq, seatId }) => patch(view.seats[seatId], { linkedAt: seq }),
  'seat.removed': (view, { seatId }) => patch(view.seats[seatId], { removed: true }),
  'seat.promoted'(view, { seatId }) {
    view.gm = seatId;
    view.host = '';
  },
  'host.named'(view, { seatId }) {
    view.host = seatId;
  },
};

import type { Reducers } from '../../engine/evolve';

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
  'seat.taken': (edit, { seq, seatId, name }) =>
    edit.at('seats').put(seatId, { id: seatId, seq, name, removed: false, linkedAt: seq }),
  'seat.renamed': (edit, { seatId, name }) => edit.at('seats', seatId).set({ name }),
  'seat.relinked': (edit, { seq, seatId }) => edit.at('seats', seatId).set({ linkedAt: seq }),
  'seat.removed': (edit, { seatId }) => edit.at('seats', seatId).set({ removed: true }),
  'seat.promoted': (edit, { seatId }) => edit.set({ gm: seatId, host: '' }),
  'host.named': (edit, { seatId }) => edit.set({ host: seatId }),
};

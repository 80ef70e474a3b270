import type { Ruleset } from '@plot-armor/referee';
import { recall, remember } from '$lib/ui/storage';

export interface SavedSeat {
  roomId: string;
  seatId: string;
  token: string;
  title: string;
  ruleset: Ruleset;
  name: string;
  gm: boolean;
}

/** This browser's seats, the last used first. It may hold several at one table. */
export function savedSeats(): SavedSeat[] {
  return recall<SavedSeat[]>('seats') ?? [];
}

export function seatAt(roomId: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.roomId === roomId);
}

const others = ({ roomId, seatId }: Pick<SavedSeat, 'roomId' | 'seatId'>): SavedSeat[] =>
  savedSeats().filter((seat) => seat.roomId !== roomId || seat.seatId !== seatId);

export function saveSeat(seat: SavedSeat): void {
  remember('seats', [seat, ...others(seat)]);
}

export function forgetSeat(seat: Pick<SavedSeat, 'roomId' | 'seatId'>): void {
  remember('seats', others(seat));
}

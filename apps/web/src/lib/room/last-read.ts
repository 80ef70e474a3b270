import { recall, remember } from '$lib/ui/storage';

/** A seat, or null for a spectator. */
type SeatInRoom = { roomId: string; seatId: string | null };

const keyOf = ({ roomId, seatId }: SeatInRoom): string => `read:${roomId}:${seatId}`;

/** The last event that this browser has shown to a reader. */
export function lastRead(seat: SeatInRoom): number | undefined {
  return recall<number>(keyOf(seat));
}

export function noteRead(seat: SeatInRoom, seq: number): void {
  if (seq > (lastRead(seat) ?? 0)) remember(keyOf(seat), seq);
}

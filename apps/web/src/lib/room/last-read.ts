import { recall, remember } from '$lib/ui/storage';

/** A seat, or null for a spectator. */
type Reader = { roomId: string; seatId: string | null };

const keyOf = ({ roomId, seatId }: Reader): string => `read:${roomId}:${seatId}`;

/** The last event that this browser has shown to a reader. */
export function lastRead(reader: Reader): number | undefined {
  return recall<number>(keyOf(reader));
}

export function noteRead(reader: Reader, seq: number): void {
  if (seq > (lastRead(reader) ?? 0)) remember(keyOf(reader), seq);
}

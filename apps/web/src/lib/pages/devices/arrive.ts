import type { RoomKey } from '@plot-armor/client';
import { addSeats, fetchSeat, isDeadSeat, type SavedSeat } from '$lib/room/seats';
import { renewPush } from '$lib/table/alerts/push';

export interface Arrived {
  seats: SavedSeat[];
  /** The seats that were removed or given a new link, or whose table was deleted. */
  dead: number;
  /** The seats about which the server gave no answer. */
  unanswered: number;
}

/** Saves the seats that the server still knows, so that a dead key never takes the place of a good one. */
export async function bringSeats(keys: RoomKey[]): Promise<Arrived> {
  const answers = await Promise.all(keys.map(fetchSeat));
  const seats = answers.flatMap((answer) => (answer.ok ? [answer.value] : []));
  const dead = answers.filter(isDeadSeat).length;
  void addSeats(seats);
  void renewPush(seats);
  return { seats, dead, unanswered: keys.length - seats.length - dead };
}

/** The place on this site to which a pasted link leads, whatever address it was made at and whatever text is around it. */
export function placeOf(text: string): string | undefined {
  return /\/(tables|r\/[a-z\d]+(\/watch)?)\/?(\?[\w=&-]*)?#(seats|token|invite|key)=[a-z\d]+/i.exec(
    text,
  )?.[0];
}

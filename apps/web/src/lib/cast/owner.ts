import { m } from '@plot-armor/messages';
import type { Character, View } from '@plot-armor/referee';

export function ownerName(view: View, { seatId }: Character): string {
  return seatId === null ? m.cast_npc() : (view.seats[seatId]?.name ?? '');
}

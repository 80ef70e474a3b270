import { m, seatName } from '@plot-armor/messages';
import type { Character, View } from '@plot-armor/referee';

export function ownerName(view: View, { seatId }: Character): string {
  if (seatId === null) return m.cast_npc();
  const name = seatName(view, seatId);
  return view.seats[seatId]?.removed ? m.gm_assign_removed({ name }) : name;
}

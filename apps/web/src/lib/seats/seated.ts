import { seatName } from '@plot-armor/messages';
import { inOrder, type Seat, type View } from '@plot-armor/referee';

/** Who is at the table, in the order they sat down, with namesakes numbered. */
export function seated(view: View): Seat[] {
  return inOrder(view.seats)
    .filter(({ removed }) => !removed)
    .map((seat) => ({ ...seat, name: seatName(view, seat.id) }));
}

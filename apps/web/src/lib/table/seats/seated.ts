import { distinctName } from '@plot-armor/messages';
import { inOrder, type Seat, type View } from '@plot-armor/referee';

/** Who is at the table, in the order they sat down, with namesakes numbered. */
export function seated(view: View): Seat[] {
  const seats = inOrder(view.seats).filter(({ removed }) => !removed);
  return seats.map((seat) => ({ ...seat, name: distinctName(seat, seats) }));
}

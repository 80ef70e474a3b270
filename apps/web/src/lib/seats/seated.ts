import { inOrder, type Seat, type View } from '@plot-armor/referee';

/** Who is at the table, in the order they sat down. Namesakes are numbered, so a secret goes to the right one. */
export function seated(view: View): Seat[] {
  const seats = inOrder(view.seats).filter(({ removed }) => !removed);
  return seats.map((seat) => {
    const place = seats.filter(({ name }) => name === seat.name).indexOf(seat) + 1;
    return place > 1 ? { ...seat, name: `${seat.name} (${place})` } : seat;
  });
}

import { inOrder, own, type View } from '@plot-armor/referee';

/** Later namesakes are numbered, so that a secret goes to the right one and nobody passes for another. */
export function distinctName<Named extends { name: string }>(one: Named, all: Named[]): string {
  const place = all.filter(({ name }) => name === one.name).indexOf(one) + 1;
  return place > 1 ? `${one.name} (${place})` : one.name;
}

/** Empty for a seat that the view does not have. */
export function seatName({ seats }: View, seatId: string): string {
  const seat = own(seats, seatId);
  const present = inOrder(seats).filter(({ removed }) => !removed);
  return seat ? distinctName(seat, present) : '';
}

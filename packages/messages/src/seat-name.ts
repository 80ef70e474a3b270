import { inOrder, nameKey, own, type View } from '@plot-armor/referee';

/** Later namesakes are numbered, so that a secret goes to the right one and nobody passes for another. */
export function distinctName<Named extends { name: string }>(one: Named, all: Named[]): string {
  const key = nameKey(one.name);
  const place = all.filter(({ name }) => nameKey(name) === key).indexOf(one) + 1;
  return place > 1 ? `${one.name} (${place})` : one.name;
}

/** Empty for a seat that the view does not have. */
export function seatName({ seats }: View, seatId: string): string {
  const seat = own(seats, seatId);
  const present = inOrder(seats).filter(({ removed }) => !removed);
  return seat ? distinctName(seat, present) : '';
}

/** For lists to choose from, where an adventure that was loaded twice has two of each NPC. */
export function characterName({ characters }: View, characterId: string): string {
  const character = own(characters, characterId);
  const inPlay = inOrder(characters).filter(({ retired }) => !retired);
  return character ? distinctName(character, inPlay) : '';
}

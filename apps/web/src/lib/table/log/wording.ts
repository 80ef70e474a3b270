import type { View } from '@plot-armor/referee';

/** Everything in a view that a line of the log is worded or coloured by, as one comparable value. */
export function wording({ characters, seats, settings, duel }: View): string {
  const names = Object.values(characters).map(({ name }) => name);
  return JSON.stringify([names, seats, settings, duel?.duelists]);
}

import { allDuels, sidesOf, type View } from '@plot-armor/referee';

/** Everything in a view that a line of the log is worded or coloured by, as one comparable value. */
export function wording(view: View): string {
  const { characters, seats, settings, boundaries, pins } = view;
  const names = Object.values(characters).map(({ name }) => name);
  return JSON.stringify([
    names,
    seats,
    settings,
    Object.keys(boundaries),
    Object.keys(pins),
    allDuels(view).map(sidesOf),
  ]);
}

import { inOrder, type View } from '@plot-armor/referee';
import type { ContentChoice } from '../../table-parts';

/** A table whose things are being taken. */
export interface Source extends ContentChoice {
  view: View;
  /** The ids of the pictures that its room has stored. */
  stored: ReadonlySet<string>;
  /** Awaited between characters, as gathering a hundred decks at once would hold up other rooms. */
  makeWay?(): Promise<void> | undefined;
}

export async function mapInTurns<Item, Result>(
  { makeWay }: Source,
  items: Item[],
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item));
    await makeWay?.();
  }
  return results;
}

/** The names of the GM's own pictures in the library, by id. A player's travels only with something that uses it. */
export function libraryOf({ view, stored }: Source): Map<string, string> {
  const own = inOrder(view.library).filter(({ id, by }) => by === null && stored.has(id));
  return new Map(own.map(({ id, name }) => [id, name]));
}

import { inOrder } from '../engine/records';
import { rulesOf } from '../games/rules';
import type { View } from '../view';
import { stillToRoll } from './contests/evolve';
import { awaited, runningDuels, type Duel } from './duel/queries';

/** The duelists who have yet to answer a move that has been told. */
export function answeringIn(view: View, duel: Duel): string[] {
  return rulesOf(view).answering?.(view, duel) ?? [];
}

/** Whom a duel waits for: to answer a move, to roll, or to deal with a pending failure. */
export function awaitedIn(view: View, duel: Duel): string[] {
  const answering = answeringIn(view, duel);
  return answering.length > 0 ? answering : awaited(duel);
}

/** Every character that the table is waiting for, the most pressing first. */
export function awaitedCharacters(view: View): string[] {
  const pending = inOrder(view.characters).filter((character) => character.pending);
  return [
    ...new Set([
      ...pending.map(({ id }) => id),
      ...runningDuels(view).flatMap((duel) => awaitedIn(view, duel)),
      ...inOrder(view.conflicts).map(({ characterId }) => characterId),
      ...inOrder(view.contests).flatMap(stillToRoll),
    ]),
  ];
}

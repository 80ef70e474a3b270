import { isPiloted } from '../../engine/audience';
import type { Reducers } from '../../engine/evolve';
import { inOrder } from '../../engine/records';
import { rulesOf } from '../../games/rules';
import { awaitedIn } from '../../play/awaited';
import { stillToRoll } from '../../play/contests/evolve';
import { runningDuels } from '../../play/duel/queries';
import type { View } from '../../view';

export const autopilotReducers: Reducers = {
  'autopilot.set'(edit, { characterId, on }) {
    if (on) edit.at('autopilot').put(characterId, true);
    else edit.at('autopilot').remove(characterId);
  },
  'character.assigned'(edit, { characterId, seatId }) {
    if (seatId) edit.at('autopilot').remove(characterId);
  },
};

/** The characters who have a conflict to roll, a failure to settle or something of the game's to answer. */
function withOwnBusiness(view: View): string[] {
  return [
    ...inOrder(view.characters, ({ pending }) => pending !== null).map(({ id }) => id),
    ...inOrder(view.conflicts).map(({ characterId }) => characterId),
    ...(rulesOf(view).asked?.(view) ?? []),
  ];
}

/**
 * T10: the autopilots that have a move to make, by the id of the duel or the contest that waits for them. One that
 * has business outside those is listed under its own id.
 */
export function awaitedPilots(view: View): Map<string, string[]> {
  if (!view.room.practice && Object.keys(view.autopilot).length === 0) return new Map();
  const shared = [
    ...runningDuels(view).map((duel) => [duel.id, awaitedIn(view, duel)] as const),
    ...inOrder(view.contests).map((contest) => [contest.id, stillToRoll(contest)] as const),
  ];
  const alone = withOwnBusiness(view).filter((id) => !shared.some(([, awaited]) => awaited.includes(id)));
  return new Map(
    [...shared, ...alone.map((id) => [id, [id]] as const)]
      .map(([id, awaited]) => [id, awaited.filter((each) => isPiloted(view, each))] as const)
      .filter(([, pilots]) => pilots.length > 0),
  );
}

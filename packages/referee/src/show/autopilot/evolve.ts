import type { Reducers } from '../../engine/evolve';
import { inOrder } from '../../engine/records';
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

/** Whether the server plays a character. A practice room has no GM to play any. */
export function isPiloted(view: View, characterId: string): boolean {
  return (
    characterId in view.autopilot || (view.room.practice && view.characters[characterId]?.seatId === null)
  );
}

/** The autopilots that each duel or contest waits for, by its id. One that waits for none is left out. */
export function awaitedPilots(view: View): Map<string, string[]> {
  if (!view.room.practice && Object.keys(view.autopilot).length === 0) return new Map();
  const waits = [
    ...runningDuels(view).map((duel) => [duel.id, awaitedIn(view, duel)] as const),
    ...inOrder(view.contests).map((contest) => [contest.id, stillToRoll(contest)] as const),
  ];
  return new Map(
    waits
      .map(([id, awaited]) => [id, awaited.filter((each) => isPiloted(view, each))] as const)
      .filter(([, pilots]) => pilots.length > 0),
  );
}

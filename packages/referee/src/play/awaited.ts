import { isSeated, ownerOf } from '../engine/audience';
import { inOrder } from '../engine/records';
import { rulesOf } from '../games/rules';
import type { View } from '../view';
import { stillToRoll } from './contests/evolve';
import { awaited, runningDuels, type Duel } from './duel/queries';
import { awaitsSeat, otherSeats, startsByAgreement, yetToAgree } from './requests/queries';

/** The duelists who have yet to answer a move that has been told. */
export function answeringIn(view: View, duel: Duel): string[] {
  return rulesOf(view).answering?.(view, duel) ?? [];
}

/** Whom a duel waits for: to answer a move, to roll, or to deal with a pending failure. */
export function awaitedIn(view: View, duel: Duel): string[] {
  const answering = answeringIn(view, duel);
  return answering.length > 0 ? answering : awaited(duel);
}

/** Whom the table waits for, with a key that stays the same for as long as it waits for the same thing. */
type Wait = [id: string, key: string];

const waitsFor = (ids: string[], key: string): Wait[] => ids.map((id) => [id, key]);

function characterWaits(view: View): Wait[] {
  return [
    ...inOrder(view.characters, ({ pending }) => pending !== null).map(({ id, pending }): Wait => [
      id,
      `${id} ${JSON.stringify(pending)}`,
    ]),
    ...runningDuels(view).flatMap((duel) => waitsFor(awaitedIn(view, duel), `${duel.id} ${duel.turnNumber}`)),
    ...inOrder(view.conflicts).map(({ id, characterId }): Wait => [characterId, id]),
    ...inOrder(view.contests).flatMap((contest) => waitsFor(stillToRoll(contest), contest.id)),
  ];
}

/** Every character that the table is waiting for, the most pressing first. */
export function awaitedCharacters(view: View): string[] {
  return [...new Set(characterWaits(view).map(([id]) => id))];
}

/** A challenge waits for every other player, whether or not they have a character yet. */
function challengeWaits(view: View): Wait[] {
  if (!view.challenge) return [];
  const { by, seq } = view.challenge;
  return waitsFor(
    otherSeats(view, by).filter((id) => id !== view.gm),
    `challenge ${seq}`,
  );
}

function seatWaits(view: View): Wait[] {
  const rolls = characterWaits(view)
    .filter(([id]) => !(id in view.autopilot))
    .map(([id, key]): Wait => [ownerOf(view, id) ?? '', key]);
  const proposals = inOrder(view.proposals).flatMap((each) =>
    waitsFor(startsByAgreement(view) ? yetToAgree(view, each) : [view.gm], each.id),
  );
  const requests = inOrder(view.requests).flatMap((each) =>
    waitsFor(
      Object.keys(view.seats).filter((id) => awaitsSeat(each, id)),
      each.id,
    ),
  );
  return [...rolls, ...proposals, ...requests, ...challengeWaits(view)].filter(([id]) => isSeated(view, id));
}

/** Every seat that the table is waiting for: to roll, to answer a move or to agree. An autopilot has no seat. */
export function awaitedSeats(view: View): string[] {
  return [...new Set(seatWaits(view).map(([seatId]) => seatId))];
}

/** The seats that are due a notification: the table now waits for something of theirs that it did not wait for before. */
export function dueSeats(before: View, after: View): string[] {
  const earlier = new Set(seatWaits(before).map(String));
  const fresh = seatWaits(after).filter((wait) => !earlier.has(String(wait)));
  return [...new Set(fresh.map(([seatId]) => seatId))];
}

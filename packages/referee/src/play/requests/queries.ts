import type { Command } from '../../commands';
import { hasGm, isSeated, ownerOf } from '../../engine/audience';
import type { Consent } from '../../engine/command';
import type { Track } from '../../table/room/settings';
import type { View } from '../../view';
import { fightersOf, runningDuels, sidesOf, type Proposal } from '../duel/queries';
import type { Stakes } from '../stakes/commands';

/** T9: a command that its sender may not carry out alone. */
export interface Asked {
  id: string;
  seq: number;
  by: string;
  command: Command;
  /** The seats that have yet to agree. Any one other seat will do for `anyOther`. */
  awaits: Consent;
  /** For an undo, the events that it would take back. */
  undoes?: number[];
}

/** A duel whose defender is whoever takes it up. */
export interface Challenge {
  seq: number;
  by: string;
  characterId: string;
  stakes: Stakes;
  track: Track;
}

/** Whether a proposal starts by its duelists' agreement (D1, T9), as against by the GM. */
export function startsByAgreement(view: View): boolean {
  return !hasGm(view) || view.settings.proposalsStart;
}

/** The seats that have yet to agree to a proposal. With a GM, an NPC's owner is one of them. */
export function yetToAgree(view: View, proposal: Proposal): string[] {
  const owners = new Set(
    sidesOf(proposal)
      .flat()
      .map((id) => ownerOf(view, id) ?? ''),
  );
  return [...owners].filter(
    (seatId) => isSeated(view, seatId) && seatId !== proposal.by && !proposal.agreed?.includes(seatId),
  );
}

export function awaitsSeat({ by, awaits }: Asked, seatId: string): boolean {
  return awaits === 'anyOther' ? seatId !== by : awaits.includes(seatId);
}

/** Everyone else who is still seated. */
export function otherSeats(view: View, seatId: string): string[] {
  return Object.keys(view.seats).filter((id) => id !== seatId && isSeated(view, id));
}

/** The seats, other than this one, that have a character in a running duel. */
export function othersDueling(view: View, seatId: string): string[] {
  return ownersOf(view, runningDuels(view).flatMap(fightersOf), seatId);
}

/** The seats, other than this one, that own these characters. An NPC is on autopilot, which always agrees. */
export function ownersOf(
  { characters, seats }: View,
  characterIds: (string | null | undefined)[],
  seatId: string,
): string[] {
  const owners = characterIds.map((id) => characters[id ?? '']?.seatId);
  return [...new Set(owners)].filter(
    (owner): owner is string => owner !== seatId && seats[owner ?? '']?.removed === false,
  );
}

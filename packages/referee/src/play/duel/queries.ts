import type { GameSlice, Stat } from '../../games/rulesets';
import type { Track } from '../../table/room/settings';
import type { View } from '../../view';
import type { Beat } from '../rolls/beat';
import type { Stakes } from '../stakes/commands';

export const STARTING_LIFE = 4000;

export const endings = ['victory', 'finalFailed', 'conceded', 'death', 'calledOff'] as const;
export type Ending = (typeof endings)[number];

/** Challenger, then defender. */
export type Duelists = [string, string];

export interface Duel extends GameSlice<'duel'> {
  id: string;
  /** Of its `duel.started`. */
  seq: number;
  duelists: Duelists;
  phase: 'opening' | 'turns' | 'over';
  turn: string | null;
  /** 0 during the opening. */
  turnNumber: number;
  track: Track;
  boxes: Record<string, number>;
  life: Record<string, number>;
  /** Null while sealed. The GM finds the text in `view.sealed`. */
  stakes: Stakes | null;
  raises: Partial<Stakes>[];
  /** The rank of each opening roll that has settled. */
  opening: Record<string, number>;
  /** The stat that the GM called for this turn. */
  called: Stat | null;
  /** Who has cheered this turn. */
  cheered: string[];
  /** Whose cheer has already helped in this duel. */
  helped: string[];
  beat: Beat;
  /** Of its `duel.ended`. */
  endedAt: number | null;
  winner: string | null;
  ending: Ending | null;
}

export interface Proposal {
  id: string;
  seq: number;
  by: string;
  duelists: Duelists;
  stakes: Stakes;
}

export function runningDuel(view: View): Duel | null {
  return view.duel && view.duel.phase !== 'over' ? view.duel : null;
}

export function isDueling(view: View, characterId: string): boolean {
  return runningDuel(view)?.duelists.includes(characterId) ?? false;
}

export function rivalOf({ duelists }: Pick<Duel, 'duelists'>, characterId: string): string {
  return duelists[0] === characterId ? duelists[1] : duelists[0];
}

/** The duelists that the table is waiting for, to roll or to deal with a pending failure. */
export function awaited(duel: Duel): string[] {
  if (duel.phase === 'opening') return duel.duelists.filter((id) => !(id in duel.opening));
  return duel.turn ? [duel.turn] : [];
}

export function mayRollFinal(duel: Duel, characterId: string): boolean {
  return duel.turn === characterId && duel.boxes[characterId] === duel.track;
}

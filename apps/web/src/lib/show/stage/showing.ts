import { duelOnStage, evolve, type Beat, type Duel, type TableEvent, type View } from '@plot-armor/referee';
import type { Roll } from '$lib/room/game';

/** What is on the stage. */
export interface Showing {
  /** Null for the scene. */
  duel: Duel | null;
  beat: Beat;
  /** How a conflict came out. */
  outcome: TableEvent | null;
}

const seqOf = ({ roll, words }: Beat): number => Math.max(roll?.seq ?? 0, words?.seq ?? 0);

/** A roll in the air already has its place on the stage, with its words. */
export function showing(view: View, rolling: Roll | null): Showing {
  const ahead = rolling ? evolve(view, rolling) : view;
  const duel = duelOnStage(ahead);
  const { beat, outcome } = ahead.stage;
  // A roll beside a duel has the dice's place until the duel moves again.
  const ofDuel = duel && seqOf(duel.beat) >= seqOf(beat);
  return { duel: duel && view.duel, ...(ofDuel ? { beat: duel.beat, outcome: null } : { beat, outcome }) };
}

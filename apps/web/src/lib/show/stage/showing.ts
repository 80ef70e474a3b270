import { allDuels, evolve, type Beat, type Duel, type PlainEvent, type View } from '@plot-armor/referee';
import type { Roll } from '$lib/room/game';

/** What the stage tells of the latest roll. */
export interface Showing {
  beat: Beat;
  /** How a conflict came out. */
  outcome: PlainEvent | null;
}

const seqOf = ({ roll, words }: Beat): number => Math.max(roll?.seq ?? 0, words?.seq ?? 0);

/** A roll in the air already has its place on the stage, with its words. */
export function showing(view: View, rolling: Roll | null, onStage: Duel | null): Showing {
  const ahead = rolling ? evolve(view, rolling) : view;
  const duel = allDuels(ahead).find(({ id }) => id === onStage?.id);
  const { beat, outcome } = ahead.stage;
  // A roll beside a duel has the dice's place until the duel moves again.
  return duel && seqOf(duel.beat) >= seqOf(beat)
    ? { beat: duel.beat, outcome: null }
    : { beat, outcome: outcome?.event ?? null };
}

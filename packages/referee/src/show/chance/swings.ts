import { evolve } from '../../engine/evolve';
import type { TableEvent } from '../../events';
import type { View } from '../../view';
import { duelOutlook } from './outlook';

export interface Swing {
  seq: number;
  /** The turn that led here: 0 is the opening, and -1 the moment before it. */
  turn: number;
  /** Whose turn that was. */
  by: string | null;
  /** That the challenger wins. */
  chance: number;
}

const settling = new Set<TableEvent['type']>([
  'duel.started',
  'opening.settled',
  'duel.moved',
  'duel.corrected',
  'duel.ended',
]);

/** The win chance after each turn of a duel, from the view before it and its events. */
export function swingsOf(start: View, events: TableEvent[]): Swing[] {
  const swings: Swing[] = [];
  let view = start;
  for (const event of events) {
    const before = view.duel;
    view = evolve(view, event);
    const outlook = settling.has(event.type) && duelOutlook(view);
    if (!outlook) continue;
    const by = event.type === 'duel.corrected' ? null : (before?.turn ?? null);
    swings.push({ seq: event.seq, turn: before?.turnNumber ?? -1, by, chance: outlook.chance });
  }
  return swings;
}

function greatest(gains: number[]): number | null {
  const most = Math.max(...gains);
  // An even duel moves by rounding errors, which are no swing.
  return most > 1e-9 ? gains.indexOf(most) : null;
}

/**
 * The index of the greatest swing so far, and once the duel is over, of the greatest towards its winner. The end
 * counts only as an upset or for want of any other, as the last step to certainty would otherwise always win.
 */
export function turningPoint(swings: Swing[]): number | null {
  const chances = swings.map(({ chance }) => chance);
  const moves = chances.map((chance, index) => chance - (chances[index - 1] ?? chance));
  const end = chances.at(-1);
  if (end !== 0 && end !== 1) return greatest(moves.map(Math.abs));
  const gains = moves.map((move) => (end === 1 ? move : -move));
  const upset = gains.at(-1)! > 0.5;
  return (upset ? null : greatest(gains.slice(0, -1))) ?? greatest(gains);
}

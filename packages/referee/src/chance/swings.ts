import type { EventType, TableEvent } from '../events';
import { evolve } from '../evolve';
import type { View } from '../view';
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

const settling = new Set<EventType>([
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

/**
 * The index of the greatest swing towards whoever leads now, or null while nothing has swung their way. The end of a
 * duel counts only where it overturned the lead, as the last step to certainty would otherwise always win.
 */
export function turningPoint(swings: Swing[]): number | null {
  // An even duel comes out a rounding error to either side of a half, which is no lead.
  const margins = swings.map(({ chance }) => Math.round((chance - 0.5) * 1e9));
  const lead = margins.map((margin) => margin * Math.sign(margins.at(-1) ?? 0));
  const gains = lead.map((margin, index) => margin - (lead[index - 1] ?? margin));
  const expectedEnd = Number.isInteger(swings.at(-1)?.chance) && (lead.at(-2) ?? 0) > 0;
  const candidates = expectedEnd && gains.slice(0, -1).some((gain) => gain > 0) ? gains.slice(0, -1) : gains;
  const most = Math.max(0, ...candidates);
  return most > 0 ? candidates.indexOf(most) : null;
}

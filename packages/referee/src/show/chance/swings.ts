import { evolve } from '../../reducers';
import type { EventType, TableEvent } from '../../events';
import { activeOf, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';
import { outlookOf } from './outlook';
import type { Work } from './model';

export interface Swing {
  seq: number;
  /** The turn that led here: 0 is the opening, and -1 the moment before it. */
  turn: number;
  /** Whose turn that was. */
  by: string | null;
  /** That the challenger's side wins. */
  chance: number;
  /** No roll ended that turn here: something else has moved the odds. */
  midTurn?: true;
}

const settling: EventType[] = ['duel.started', 'opening.settled', 'duel.moved', 'duel.ended'];
/** They may change the odds, which the next roll must not be credited with. */
const unsettling: EventType[] = ['duel.corrected', 'duel.left', 'character.edited', 'character.corrected'];

/** What a replay must hold for its swings in any game. */
export const swingTypes: EventType[] = [
  ...settling,
  ...unsettling,
  'duel.teamed',
  'duel.kept',
  'opening.rolled',
  'stat.called',
  'action.undone',
  'duel.undone',
];

/** An even duel moves by rounding errors, which are no swing. */
const NOISE = 1e-9;

/** The swings, and one more where the chance has moved since the last of them. */
export function withChance(swings: Swing[], now: Pick<Swing, 'seq' | 'turn' | 'chance'>): Swing[] {
  const last = swings.at(-1);
  return last && Math.abs(now.chance - last.chance) > NOISE
    ? [...swings, { ...now, by: null, midTurn: true }]
    : swings;
}

/** Until a die has fallen, a change only moves the start. */
function isYetToOpen(duel: Duel | null): boolean {
  return duel?.phase === 'opening' && Object.keys(duel.opening).length === 0;
}

/** The win chance after each turn of a replay's duel, and after whatever else has changed it. */
export function* tracingSwings(start: View, events: TableEvent[]): Work<Swing[]> {
  let swings: Swing[] = [];
  let view = start;
  for (const event of events) {
    const before = view.duel;
    view = evolve(view, event);
    yield;
    const settles = settling.includes(event.type);
    const outlook = (settles || unsettling.includes(event.type)) && (yield* outlookOf(view, view.duel));
    if (!outlook) continue;
    const swing = { seq: event.seq, turn: before?.turnNumber ?? -1, chance: outlook.chance };
    if (settles) swings.push({ ...swing, by: before?.turn ? activeOf(before, before.turn) : null });
    else if (isYetToOpen(before)) swings = swings.map((first) => ({ ...first, chance: outlook.chance }));
    else swings = withChance(swings, swing);
  }
  return swings;
}

function greatest(gains: number[]): number | null {
  const most = Math.max(...gains);
  return most > NOISE ? gains.indexOf(most) : null;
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

import { apply, type Patches } from 'mutative';
import { limits } from './limits';
import type { View } from '../view';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  /** The JSON of each event's patches, newest first, with commas between. As objects they would fill a node's memory. */
  patches: string;
}

const OPS = ['add', 'remove', 'replace'] as const;

type Terse = [op: number, value: unknown, ...path: (string | number)[]];

export function remember(steps: UndoStep[], action: number, seq: number, inverse: Patches<true>): UndoStep[] {
  const patches = JSON.stringify(
    inverse.map(({ op, path, value }): Terse => [OPS.indexOf(op), value, ...path]),
  );
  const last = steps.at(-1);
  if (last?.action === action)
    return steps.with(-1, { action, seqs: last.seqs.concat(seq), patches: [patches, last.patches].join() });
  const kept = steps.slice(1 - limits.undoDepth);
  kept.push({ action, seqs: [seq], patches });
  return kept;
}

/** Restores only what the action changed, so chat, seats and sheets edited since stay as they are. */
export function takeBack(view: View, step: UndoStep): View {
  const patches = (JSON.parse(`[${step.patches}]`) as Terse[][]).flat();
  return apply(
    view,
    patches.map(([op, value, ...path]) => ({ op: OPS[op]!, path, value })),
  );
}

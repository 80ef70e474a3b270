import { apply, type Patches } from 'mutative';
import { limits } from '../core/limits';
import type { View } from '../view';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  patches: Patches<true>;
}

export function remember(steps: UndoStep[], action: number, seq: number, inverse: Patches<true>): UndoStep[] {
  const last = steps.at(-1);
  if (last?.action === action)
    return steps.with(-1, { action, seqs: [...last.seqs, seq], patches: inverse.concat(last.patches) });
  const kept = steps.slice(1 - limits.undoDepth);
  kept.push({ action, seqs: [seq], patches: inverse });
  return kept;
}

/** Restores only what the action changed, so chat, seats and sheets edited since stay as they are. */
export function takeBack(view: View, step: UndoStep): View {
  return apply(view, step.patches);
}

import { apply, type Patches } from 'mutative';
import { limits } from '../../engine/limits';
import { only } from '../../engine/records';
import type { TableEvent } from '../../events';
import type { State } from '../../state';
import type { View } from '../../view';
import { allDuels, runningDuels, type Duel } from '../duel/queries';
import { noBeat } from '../rolls/beat';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  /** Newest first. All but the last step have them packed, as objects would fill a node's memory. */
  patches: Patches<true> | string;
  /** The values that `pack` left out, while the step is fresh. */
  beats?: string;
  /** The duel that was on the main stage after it, and the duel that it was about. */
  main: string | null;
  duel: string | null;
}

const OPS = ['add', 'remove', 'replace'] as const;
type Terse = [op: number, value: unknown, ...path: (string | number)[]];

/** So many of the newest steps also bring back the roll that the duel's stage showed. Older ones clear it. */
export const FRESH_STEPS = 16;

/** How long the part of a path is that leads to a duel's beat, or 0. */
function beatDepth(path: (string | number)[]): number {
  if (path[0] === 'duel') return path[1] === 'beat' ? 2 : 0;
  return path[0] === 'sideDuels' && path[2] === 'beat' ? 3 : 0;
}

/** As JSON, with the beats apart, as they are most of it. */
function pack(step: UndoStep): UndoStep {
  const { action, seqs, patches, main, duel } = step;
  if (typeof patches === 'string') return step;
  const beats: unknown[] = [];
  const terse = patches.map(({ op, path, value }): Terse => {
    const isBeat = beatDepth(path) > 0;
    if (isBeat) beats.push(value);
    return [OPS.indexOf(op), isBeat ? null : value, ...path];
  });
  return { action, seqs, patches: JSON.stringify(terse), main, duel, beats: JSON.stringify(beats) };
}

function withoutBeats({ action, seqs, patches, main, duel }: UndoStep): UndoStep {
  return { action, seqs, patches, main, duel };
}

function unpacked({ patches, beats }: UndoStep): Patches<true> {
  if (typeof patches !== 'string') return patches;
  const values = beats && (JSON.parse(beats) as unknown[]);
  return (JSON.parse(patches) as Terse[]).map(([index, value, ...path]) => {
    const [op, depth] = [OPS[index]!, beatDepth(path)];
    if (!depth) return { op, path, value };
    return values
      ? { op, path, value: values.shift() }
      : { op: 'replace', path: path.slice(0, depth), value: noBeat };
  });
}

/** `view` is the one after the event. */
export function remember(
  steps: UndoStep[],
  action: number,
  event: TableEvent,
  view: View,
  inverse: Patches<true>,
): UndoStep[] {
  const main = view.duel?.id ?? null;
  const duel = event.inDuel ?? (inverse.some(({ path }) => path[0] === 'duel') ? main : null);
  const last = steps.at(-1);
  if (last?.action === action)
    return steps.with(-1, {
      action,
      seqs: last.seqs.concat(event.seq),
      patches: inverse.concat(unpacked(last)),
      main,
      duel: last.duel ?? duel,
    });
  const kept = steps.slice(1 - limits.undoDepth);
  if (last) kept[kept.length - 1] = pack(last);
  kept.push({ action, seqs: [event.seq], patches: inverse, main, duel });
  const aged = kept.length - 1 - FRESH_STEPS;
  if (aged >= 0) kept[aged] = withoutBeats(kept[aged]!);
  return kept;
}

/** The room's last action, or the last of one duel. */
export function nextUndo({ undo }: Pick<State, 'undo'>, duelId?: string): UndoStep | undefined {
  return duelId ? undo.findLast(({ duel }) => duel === duelId) : undo.at(-1);
}

/** A duel may have moved on or off the main stage since, so these patches find every duel under `sideDuels`. */
function patchesOf(step: UndoStep): Patches<true> {
  const { main } = step;
  return unpacked(step).flatMap(({ op, path, value }): Patches<true> => {
    if (path[0] !== 'duel') return [{ op, path, value }];
    if (path.length > 1) return [{ op, path: ['sideDuels', main!, ...path.slice(1)], value }];
    const replaced = value as Duel | null;
    const back: Patches<true> = replaced ? [{ op: 'add', path: ['sideDuels', replaced.id], value }] : [];
    return [...back, { op: 'remove', path: ['sideDuels', main!] }];
  });
}

/** The scene's stage has moved on since an action that is not the last, and stays as it is. */
const isPlay = ({ path }: Patches<true>[number]): boolean => path[0] !== 'stage';

/** Whether a later action changed something that this one did. */
export function isOverwritten({ undo }: Pick<State, 'undo'>, step: UndoStep): boolean {
  const pathsOf = (each: UndoStep): string[] =>
    patchesOf(each)
      .filter(isPlay)
      .map(({ path }) => `${path.join('/')}/`);
  const own = pathsOf(step);
  return undo
    .slice(undo.indexOf(step) + 1)
    .flatMap(pathsOf)
    .some((later) => own.some((path) => path.startsWith(later) || later.startsWith(path)));
}

/** Restores only what the action changed, so chat, seats and sheets edited since stay as they are. */
export function takeBack({ view, undo }: Pick<State, 'view' | 'undo'>, step: UndoStep): View {
  const patches = (step === undo.at(-1) ? patchesOf(step) : patchesOf(step).filter(isPlay)).filter(
    // The item that Go ticked off may have been deleted since.
    ({ path: [part, id] }) => part !== 'runSheet' || String(id) in view.runSheet,
  );
  const together: View = {
    ...view,
    duel: null,
    sideDuels: Object.fromEntries(allDuels(view).map((duel) => [duel.id, duel])),
  };
  const back = apply(together, patches);
  const replaced = patches.find(
    ({ op, path }) => op === 'add' && path[0] === 'sideDuels' && path.length === 2,
  );
  const candidates = [
    view.duel?.id,
    step.main === view.duel?.id && replaced?.path[1],
    runningDuels(back)[0]?.id,
  ];
  const duel = candidates.map((id) => back.sideDuels[String(id)]).find(Boolean) ?? null;
  return { ...back, duel, sideDuels: only(back.sideDuels, (other) => other !== duel) };
}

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
  /** Newest first. An older step has them packed, as objects would fill a node's memory. */
  patches: Patches<true> | string;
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

/** As JSON, and without the beats, which would be most of it. */
function pack(patches: Patches<true>): string {
  const terse: Terse[] = [];
  let cleared: string | number | undefined;
  for (const { op, path, value } of patches) {
    const depth = beatDepth(path);
    const owner = depth ? path[depth - 2] : undefined;
    if (!depth) terse.push([OPS.indexOf(op), value, ...path]);
    else if (owner !== cleared) terse.push([OPS.indexOf('replace'), null, ...path.slice(0, depth)]);
    cleared = owner;
  }
  return JSON.stringify(terse);
}

function unpack(json: string): Patches<true> {
  return (JSON.parse(json) as Terse[]).map(([op, value, ...path]) => ({
    op: OPS[op]!,
    path,
    value: beatDepth(path) ? noBeat : value,
  }));
}

const unpacked = ({ patches }: UndoStep): Patches<true> =>
  typeof patches === 'string' ? unpack(patches) : patches;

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
  kept.push({ action, seqs: [event.seq], patches: inverse, main, duel });
  const index = kept.length - 1 - FRESH_STEPS;
  const aged = index >= 0 && kept[index]!;
  if (aged && typeof aged.patches !== 'string') kept[index] = { ...aged, patches: pack(aged.patches) };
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

import { Edit, type Key, type Patch } from '../../engine/edit';
import { limits } from '../../engine/limits';
import { only, own } from '../../engine/records';
import type { TableEvent } from '../../events';
import type { View } from '../../view';
import { allDuels, runningDuels, type Duel } from '../duel/queries';
import { compress, decompress, pack, unpack, type UndoStep } from './step';

export interface History {
  /** The open steps, oldest first: the newest one, or those that an undo has reached. */
  undo: UndoStep[];
  /** The steps before those. */
  earlierUndo: Earlier;
  /** How many steps, from the newest back, may be taken. `earlierUndo` may hold more. */
  undoable: number;
}

/** Each list has its oldest first. */
interface Earlier {
  lines: string[];
  /** The steps before the lines, compressed. */
  blocks: string[];
  /** The stage's beats from before each of the newest few steps. */
  beats: unknown[][];
}

export const noHistory: History = {
  undo: [],
  earlierUndo: { lines: [], blocks: [], beats: [] },
  undoable: 0,
};

/** Undoing one of the last 16 actions also brings back the roll that the stage showed. Undoing an older one clears the stage. */
export const FRESH_STEPS = 16;

const STEPS_PER_BLOCK = 32;
const MOST_BLOCKS = Math.ceil(limits.undoDepth / STEPS_PER_BLOCK);

/** The part of the view that a patch is in. */
const partOf = ([path, key]: Patch): Key => path[0] ?? key;

/** Makes room for one new open step. */
function putAway(earlier: Earlier, step: UndoStep): Earlier {
  const packed = pack(step);
  const lines = [...earlier.lines, packed.line];
  const beats = [...earlier.beats.slice(2 - FRESH_STEPS), packed.beats];
  if (lines.length < STEPS_PER_BLOCK) return { lines, blocks: earlier.blocks, beats };
  return { lines: [], blocks: [...earlier.blocks, compress(lines)].slice(-MOST_BLOCKS), beats };
}

/** `view` is the one after the event. */
export function remember(
  { undo, earlierUndo, undoable }: History,
  { action, by, event }: { action: number; by?: string; event: TableEvent },
  view: View,
  inverse: Patch[],
): History {
  const main = view.duel?.id ?? null;
  const duel = event.inDuel ?? (inverse.some((patch) => partOf(patch) === 'duel') ? main : null);
  const last = undo.at(-1);
  if (last?.action === action) {
    const [seqs, patches] = [
      [...last.seqs, event.seq],
      [...inverse, ...last.patches],
    ];
    return {
      undo: undo.with(-1, { ...last, seqs, patches, main, duel: last.duel ?? duel }),
      earlierUndo,
      undoable,
    };
  }
  return {
    undo: [{ action, seqs: [event.seq], patches: inverse, main, duel, by: by ?? null }],
    earlierUndo: undo.reduce(putAway, earlierUndo),
    undoable: Math.min(undoable + 1, limits.undoDepth),
  };
}

/** The same history with steps opened, newest first, until one is wanted. */
function openedTo({ undo, earlierUndo, undoable }: History, wanted: (step: UndoStep) => boolean): History {
  const [lines, blocks, beats] = [[...earlierUndo.lines], [...earlierUndo.blocks], [...earlierUndo.beats]];
  while (undo.length < undoable && !undo.some(wanted)) {
    if (lines.length === 0) lines.push(...decompress(blocks.pop()!));
    undo = [unpack(lines.pop()!, beats.pop()), ...undo];
  }
  return { undo, earlierUndo: { lines, blocks, beats }, undoable };
}

/** The room's last action, or the last of one duel. */
export function nextUndo(history: History, duelId?: string): UndoStep | undefined {
  const wanted = ({ duel }: UndoStep): boolean => !duelId || duel === duelId;
  return openedTo(history, wanted).undo.findLast(wanted);
}

export function isLast(history: History, { action }: UndoStep): boolean {
  return nextUndo(history)?.action === action;
}

export function forget(history: History, step: UndoStep): History {
  const { undo, earlierUndo, undoable } = openedTo(history, ({ action }) => action === step.action);
  return { undo: undo.filter(({ action }) => action !== step.action), earlierUndo, undoable: undoable - 1 };
}

/** A duel may have moved on or off the main stage since, so these patches find every duel under `sideDuels`. */
function patchesOf(step: UndoStep): Patch[] {
  const main = step.main!;
  return step.patches.flatMap((patch): Patch[] => {
    if (partOf(patch) !== 'duel') return [patch];
    const [path, key, was] = patch;
    if (path.length > 0) return [[['sideDuels', main, ...path.slice(1)], key, was]];
    const replaced = was as Duel | null;
    const back: Patch[] = replaced ? [[['sideDuels'], replaced.id, replaced]] : [];
    return [...back, [['sideDuels'], main]];
  });
}

/** Undoing an action from the middle leaves the scene's stage and the cues alone, as later actions have moved them on. */
const isPlay = (patch: Patch): boolean => partOf(patch) !== 'stage' && partOf(patch) !== 'cues';

/** Whether a later action changed something that this one did. */
export function isOverwritten(history: History, step: UndoStep): boolean {
  const pathsOf = (each: UndoStep): string[] =>
    patchesOf(each)
      .filter(isPlay)
      .map(([path, key]) => `${[...path, key].join('/')}/`);
  const changed = pathsOf(step);
  return openedTo(history, ({ action }) => action === step.action)
    .undo.filter(({ action }) => action > step.action)
    .flatMap(pathsOf)
    .some((later) => changed.some((path) => path.startsWith(later) || later.startsWith(path)));
}

/** Restores only what the action changed, so chat, seats and sheets edited since stay as they are. */
function withoutStep(history: History, view: View, step: UndoStep): View {
  const isRecalled = (patch: Patch): boolean =>
    partOf(patch) !== 'cues' || step.action > view.cues.forgottenAt;
  const patches = patchesOf(step).filter(isLast(history, step) ? isRecalled : isPlay);
  const sideDuels = Object.fromEntries(allDuels(view).map((duel) => [duel.id, duel]));
  const edit = Edit.of({ ...view, duel: null, sideDuels });
  for (const [path, key, was] of patches) edit.atPath(path).put(key, was);
  return edit.view;
}

/** The main stage keeps its duel, unless the undo takes back that duel's start. Then it gets back the one it had. */
export function mainStageAfterUndo(history: History, view: View, step: UndoStep): string | undefined {
  const back = withoutStep(history, view, step);
  const replaced = step.patches.find(
    ([path, key]) => path.length === 0 && key === 'duel',
  )?.[2] as Duel | null;
  const others = [...runningDuels(back), ...allDuels(back)].map(({ id }) => id);
  return [view.duel?.id, replaced?.id, step.main ?? undefined, ...others].find(
    (id) => id && id in back.sideDuels,
  );
}

/** Some stored undos name no main stage. The events after them were played on this guess, so it must never change. */
function guessedMainStage(view: View, back: View, step: UndoStep): string | undefined {
  const restored = patchesOf(step).find(([path, , was]) => was && path.join() === 'sideDuels');
  const candidates = [view.duel?.id, step.main === view.duel?.id && restored?.[1], runningDuels(back)[0]?.id];
  return candidates.map(String).find((id) => id in back.sideDuels);
}

export function takeBack(history: History, view: View, step: UndoStep, mainStage?: string): View {
  const back = withoutStep(history, view, step);
  const duel = own(back.sideDuels, mainStage ?? guessedMainStage(view, back, step) ?? '') ?? null;
  return { ...back, duel, sideDuels: only(back.sideDuels, (other) => other !== duel) };
}

// The three forms of an undo step. As objects, 200 of them for each room would fill a node's memory.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Patch } from '../../engine/edit';
import { noBeat } from '../rolls/beat';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  /** Newest first. All but the last step have them packed. */
  patches: Patch[] | string;
  /** The values that `pack` left out, while the step is fresh. */
  beats?: unknown[];
  /** The duel that was on the main stage after it, and the duel that it was about. */
  main: string | null;
  duel: string | null;
}

/** How long the part of a patch's path is that leads to a duel, if the patch is of that duel's beat. Otherwise 0. */
function duelDepth([path, key]: Patch): number {
  const depth = path[0] === 'duel' ? 1 : path[0] === 'sideDuels' ? 2 : 0;
  return path.length >= depth && (path[depth] ?? key) === 'beat' ? depth : 0;
}

/** As JSON, with the beats apart, as they are most of it. */
export function pack(step: UndoStep): UndoStep {
  const { action, seqs, patches, main, duel } = step;
  if (typeof patches === 'string') return step;
  const beats: unknown[] = [];
  const rest = patches.map((patch): Patch => {
    if (!duelDepth(patch)) return patch;
    beats.push(patch[2]);
    return [patch[0], patch[1]];
  });
  return { action, seqs, patches: JSON.stringify(rest), main, duel, beats };
}

export function withoutBeats({ action, seqs, patches, main, duel }: UndoStep): UndoStep {
  return { action, seqs, patches, main, duel };
}

export function unpacked({ patches, beats }: UndoStep): Patch[] {
  if (typeof patches !== 'string') return patches;
  let next = 0;
  return (JSON.parse(patches) as Patch[]).map((patch): Patch => {
    const [[path, key], depth] = [patch, duelDepth(patch)];
    if (!depth) return patch;
    return beats ? [path, key, beats[next++]] : [path.slice(0, depth), 'beat', noBeat];
  });
}

/** Packed steps as one string, a tenth as long, that is safe in JSON. */
export function compress(steps: UndoStep[]): string {
  const json = JSON.stringify(steps.map(withoutBeats));
  return btoa(strFromU8(deflateSync(strToU8(json), { level: 1, mem: 0 }), true));
}

export function decompress(block: string): UndoStep[] {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(block), true)))) as UndoStep[];
}

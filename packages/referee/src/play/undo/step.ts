// The three forms of an undo step. As objects, 200 of them for each room would fill a node's memory.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Patches } from 'mutative';
import { noBeat } from '../rolls/beat';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  /** Newest first. All but the last step have them packed. */
  patches: Patches<true> | string;
  /** The values that `pack` left out, while the step is fresh. */
  beats?: string;
  /** The duel that was on the main stage after it, and the duel that it was about. */
  main: string | null;
  duel: string | null;
}

const OPS = ['add', 'remove', 'replace'] as const;
type Terse = [op: number, value: unknown, ...path: (string | number)[]];

/** How long the part of a path is that leads to a duel's beat, or 0. */
function beatDepth(path: (string | number)[]): number {
  if (path[0] === 'duel') return path[1] === 'beat' ? 2 : 0;
  return path[0] === 'sideDuels' && path[2] === 'beat' ? 3 : 0;
}

/** As JSON, with the beats apart, as they are most of it. */
export function pack(step: UndoStep): UndoStep {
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

export function withoutBeats({ action, seqs, patches, main, duel }: UndoStep): UndoStep {
  return { action, seqs, patches, main, duel };
}

export function unpacked({ patches, beats }: UndoStep): Patches<true> {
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

/** Packed steps as one string, a tenth as long, that is safe in JSON. */
export function compress(steps: UndoStep[]): string {
  const json = JSON.stringify(steps.map(withoutBeats));
  return btoa(strFromU8(deflateSync(strToU8(json), { level: 1, mem: 0 }), true));
}

export function decompress(block: string): UndoStep[] {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(block), true)))) as UndoStep[];
}

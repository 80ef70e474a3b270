// An undo step is open, packed or compressed, because 200 open steps for each room would fill a node's memory.
import { fromUint8Array, toUint8Array } from 'js-base64';
import snappy from 'snappyjs';
import type { Patch } from '../../engine/edit';
import { noBeat } from '../rolls/beat';

/** How to take one game action back. Folding the log rebuilds these, so the log holds no copy of the state. */
export interface UndoStep {
  action: number;
  seqs: number[];
  /** Newest first. */
  patches: Patch[];
  /** The duel that was on the main stage after it, and the duel that it was about. */
  main: string | null;
  duel: string | null;
  /** The seat that made it, where there is no GM. An autopilot has none. */
  by: string | null;
}

/** The duel is left out where it is the main one. */
type Packed = [
  action: number,
  seqs: number[],
  patches: Patch[],
  by: string | null,
  main: string | null,
  duel?: string | null,
];

/** For a patch of a duel's beat, the number of keys in its path that lead to the duel. For any other patch, 0. */
function duelDepth([path, key]: Patch): number {
  const depth = path[0] === 'duel' ? 1 : path[0] === 'sideDuels' ? 2 : 0;
  return path.length >= depth && (path[depth] ?? key) === 'beat' ? depth : 0;
}

/** Packs a step as one line of JSON. Its beats are kept apart, because they would be most of the line. */
export function pack({ action, seqs, patches, by, main, duel }: UndoStep): {
  line: string;
  beats: unknown[];
} {
  const beats: unknown[] = [];
  const rest = patches.map((patch): Patch => {
    if (!duelDepth(patch)) return patch;
    beats.push(patch[2]);
    return [patch[0], patch[1]];
  });
  const packed: Packed =
    duel === main ? [action, seqs, rest, by, main] : [action, seqs, rest, by, main, duel];
  return { line: JSON.stringify(packed), beats };
}

/** Without its beats, the step clears the duel's stage. */
export function unpack(line: string, beats?: unknown[]): UndoStep {
  const [action, seqs, rest, by, main, duel = main] = JSON.parse(line) as Packed;
  let next = 0;
  const patches = rest.map((patch): Patch => {
    const [[path, key], depth] = [patch, duelDepth(patch)];
    if (!depth) return patch;
    return beats ? [path, key, beats[next++]] : [path.slice(0, depth), 'beat', noBeat];
  });
  return { action, seqs, patches, main, duel, by };
}

/** Packed steps as one string, a quarter as long, that is safe in JSON. Deflate saves little more, in three times the time. */
export function compress(lines: string[]): string {
  return fromUint8Array(snappy.compress(new TextEncoder().encode(lines.join('\n'))));
}

export function decompress(block: string): string[] {
  return new TextDecoder().decode(snappy.uncompress(toUint8Array(block))).split('\n');
}

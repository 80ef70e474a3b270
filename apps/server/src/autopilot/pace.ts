import { type TableEvent, wordsOf } from '@plot-armor/referee';

/** How many milliseconds an autopilot waits, given what has just happened in its duel or contest. */
export type Pause = (latest: TableEvent[]) => number;

const BEAT_MS = 1100;
const DIE_MS = 2400;
const MOST_READING_MS = 3600;
/** Long enough to undo again, to correct something or to take the NPC back. */
const AFTER_UNDO_MS = 10_000;

function isUndo({ type }: TableEvent): boolean {
  return type === 'action.undone' || type === 'duel.undone';
}

/** Long enough for a die to land and a move's words to be read. */
export const readablePause: Pause = (latest) => {
  if (latest.some(isUndo)) return AFTER_UNDO_MS;
  // Counted in bytes, since a Chinese character takes about as long to read as three letters.
  const words = Buffer.byteLength(latest.map(wordsOf).join(''));
  const beat = latest.some(({ type }) => type === 'roll.made') ? DIE_MS : BEAT_MS;
  return beat + Math.min(MOST_READING_MS, words * 25);
};

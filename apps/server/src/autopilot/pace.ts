import { lineOf, pagesOf, readingMs, type TableEvent } from '@plot-armor/referee';

/**
 * How many milliseconds an autopilot waits, given what has just happened in its duel or contest, and how long the
 * dialogue box still needs for the words in it.
 */
export type Pause = (latest: TableEvent[], unreadMs?: number) => number;

const BEAT_MS = 1100;
const DIE_MS = 2400;
/** Long enough to undo again, to correct something or to take the NPC back. */
const AFTER_UNDO_MS = 10_000;
const SCENE = '';

function isUndo({ type }: TableEvent): boolean {
  return type === 'action.undone' || type === 'duel.undone';
}

/** Long enough for a die to land, and for all that has been said to be read. */
export const readablePause: Pause = (latest, unreadMs = 0) => {
  if (latest.some(isUndo)) return AFTER_UNDO_MS;
  return Math.max(unreadMs, latest.some(({ type }) => type === 'roll.made') ? DIE_MS : BEAT_MS);
};

/** Keeps time with a room's dialogue boxes. Speech is in all of them, and a move's words only in its own duel's. */
export class Reading {
  /** When the box of each duel, and that of the scene, will have shown its last page. */
  readonly #ends = new Map<string, number>();

  hear(event: TableEvent): void {
    const line = lineOf(event);
    if (!line) return;
    const now = performance.now();
    const time = pagesOf(line.text).reduce((sum, page) => sum + readingMs(page), 0);
    for (const [stage, end] of this.#ends) if (end < now) this.#ends.delete(stage);
    for (const stage of new Set(event.inDuel ? [event.inDuel] : [SCENE, ...this.#ends.keys()]))
      this.#ends.set(stage, now + this.unreadMs(stage) + time);
  }

  /** For those who watch this duel, or with any other id the scene. */
  unreadMs(duelId = SCENE): number {
    return Math.max(0, (this.#ends.get(duelId) ?? this.#ends.get(SCENE) ?? 0) - performance.now());
  }
}

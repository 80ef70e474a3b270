// How heavy work shares the thread that plays, and the database, with every room.
import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

const SLICE_MS = 5;
const LONG_STEP_MS = 15;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Waits for a round of the event loop that no other heavy work has, so that many jobs cost play no more than one. */
export function nextTurn(): Promise<unknown> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** For a long loop: await the result after each step, and it makes way every few milliseconds. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  async function makeWay(held: number): Promise<void> {
    // A command takes several rounds of the event loop, and would wait for a long step in each of them.
    if (held > LONG_STEP_MS) await setTimeout(SLICE_MS);
    await nextTurn();
    since = performance.now();
  }
  return () => {
    const held = performance.now() - since;
    return held > SLICE_MS ? makeWay(held) : undefined;
  };
}

export type InTurn = <Value>(key: string, task: () => Promise<Value>) => Promise<Value>;

/** Runs so many tasks of each key at once. A room's tasks then wait behind its own, and not before another's. */
export function perKey(most: number): InTurn {
  const lines = new Map<string, { limit: LimitFunction; tasks: number }>();
  return (key, task) => {
    const line = lines.get(key) ?? { limit: pLimit(most), tasks: 0 };
    lines.set(key, line);
    line.tasks++;
    return line.limit(task).finally(() => --line.tasks === 0 && lines.delete(key));
  };
}

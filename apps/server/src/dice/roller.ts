import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Dice, FreeResult } from '@plot-armor/referee/server';
import pLimit from 'p-limit';
import { startThread } from '../threads';
import type { Request } from './worker';

// The dice library takes a second to load and is slow to parse, so free dice are rolled in a thread of their own.

let worker: Worker | undefined;
const inTurn = pLimit(1);

async function start(): Promise<Worker> {
  const { url } = await import('./worker');
  return startThread(url).on('error', () => (worker = undefined));
}

async function ask(request: Request): Promise<FreeResult> {
  const thread = (worker ??= await start());
  thread.ref();
  try {
    thread.postMessage(request);
    const [result] = await once(thread, 'message');
    return result as FreeResult;
  } finally {
    thread.unref();
  }
}

/**
 * Decides with dice that can make a free roll. `decide` cannot wait, so a first run learns what it would roll, and a
 * second is given the result. A command that rolls no free dice, or is refused before it does, runs once.
 */
export async function withFreeDice<Result>(dice: Dice, decide: (dice: Dice) => Result): Promise<Result> {
  let line: string | undefined;
  const first = decide({ ...dice, free: (asked) => ((line = asked), 'bad_notation') });
  if (line === undefined) return first;
  const request = { line, seed: dice.salt() };
  const result = await inTurn(() => ask(request));
  return decide({ ...dice, free: () => result });
}

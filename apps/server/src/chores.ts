import type { Context } from './context';
import { dropStalledReaders } from './socket/engine-io';
import type { TableServer } from './socket/types';
import type { Database } from './store/database';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const IDLE_ROOM = 2 * MINUTE;
const ABANDONED_PRACTICE = 7 * 24 * HOUR;

/** Starts what the server does by the clock, and gives the function that stops it. */
export function startChores(context: Context, io: TableServer, database: Database): () => void {
  const { rooms, store, metrics, report } = context;

  function every(ms: number, chore: () => unknown): NodeJS.Timeout {
    return setInterval(() => Promise.resolve().then(chore).catch(report), ms).unref();
  }

  async function sweep(): Promise<void> {
    await store.rooms.deleteAbandoned(new Date(Date.now() - ABANDONED_PRACTICE));
    await database.tidy?.();
  }

  const timers = [
    every(SECOND, () => metrics.stalledReaders.inc(dropStalledReaders(io))),
    every(3 * SECOND, () => rooms.poll()),
    every(MINUTE / 2, () => rooms.forgetIdle(Date.now() - IDLE_ROOM)),
    every(HOUR, sweep),
    // A home server may never stay up for an hour.
    setTimeout(() => sweep().catch(report), 5 * MINUTE).unref(),
  ];
  return () => timers.forEach(clearInterval);
}

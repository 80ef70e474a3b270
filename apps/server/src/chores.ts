import type { Context } from './context';
import { backUpDaily } from './operator/backups';
import { putAwayIdle } from './rooms/news';
import { dropStalledReaders } from './socket/engine-io';
import type { TableServer } from './socket/types';
import type { Upkeep } from './store/database';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const IDLE_ROOM = 2 * MINUTE;
const ABANDONED_PRACTICE = 7 * 24 * HOUR;

/** No import takes this long. */
const UNFINISHED_IMPORT = 24 * HOUR;

/** Starts what the server does by the clock, and gives the function that stops it. */
export function startChores(context: Context, io: TableServer, upkeep?: Upkeep): () => void {
  const { rooms, store, metrics, discord, push, stopping, report } = context;
  const timers = new Set<NodeJS.Timeout>();

  /** The wait starts when the last run has ended. */
  function every(ms: number, chore: () => unknown, firstMs = ms): void {
    const timer = setTimeout(async () => {
      timers.delete(timer);
      await Promise.resolve()
        .then(chore)
        .catch((error: unknown) => stopping.aborted || report(error));
      if (!stopping.aborted) every(ms, chore);
    }, firstMs);
    timers.add(timer.unref());
  }

  async function sweep(): Promise<void> {
    const ago = (ms: number): Date => new Date(Date.now() - ms);
    await store.rooms.deleteAbandoned(ago(ABANDONED_PRACTICE), ago(UNFINISHED_IMPORT));
    await rooms.storage.countAll();
    await upkeep?.vacuum();
  }

  every(SECOND, () => metrics.stalledReaders.inc(dropStalledReaders(io)));
  every(3 * SECOND, () => rooms.poll());
  every(MINUTE / 2, () => putAwayIdle(rooms, performance.now() - IDLE_ROOM));
  every(MINUTE, () => rooms.storage.refresh());
  if (discord) every(MINUTE, () => discord.webhooks.refresh());
  if (push) every(MINUTE, () => push.refresh());
  // A home server may never stay up for an hour.
  every(HOUR, sweep, MINUTE);
  every(HOUR, () => backUpDaily(context), 2 * MINUTE);
  if (upkeep) every(3 * SECOND, () => upkeep.checkpointIfDue());
  return () => timers.forEach(clearTimeout);
}

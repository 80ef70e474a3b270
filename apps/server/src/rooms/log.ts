import { setImmediate as breathe } from 'node:timers/promises';
import type { Entry, TableEvent, Viewer } from '@plot-armor/referee';
import { present, type State } from '@plot-armor/referee/decide';
import { isLandmark } from '../store/landmarks';
import type { Room } from './room';

/** A room as it stood at one moment. Reading it needs no place in the queue, as the log only grows. */
type Moment = Pick<Room, 'id' | 'store'> & { state: State };

export interface Walk {
  after?: number;
  before?: number;
  newestFirst?: boolean;
  landmarksOnly?: boolean;
  /** How many rows to read at a time. */
  rows?: number;
}

export interface Page extends Pick<Walk, 'after' | 'before' | 'newestFirst'> {
  limit: number;
  types?: ReadonlySet<string>;
  /** Gives up after this many reads, with what it has. */
  reads?: number;
}

/** The stored entries between two numbers, both left out, in batches. Nothing is filtered yet. */
export async function* walkLog({ id, store, state }: Moment, walk: Walk = {}): AsyncGenerator<Entry[]> {
  const { newestFirst, landmarksOnly, rows = 500 } = walk;
  const low = Math.min(walk.after ?? 0, state.seq);
  const high = Math.min(walk.before ?? Infinity, state.seq + 1);
  // `after` may fall inside a row, and rows are found by their first event.
  const straddling = low > 0 ? (await store.log.rowAt(id, low))[0] : undefined;
  const stretch = { after: (straddling?.event.seq ?? 1) - 1, before: high, rows, newestFirst, landmarksOnly };
  for (;;) {
    const found = await store.log.read(id, stretch);
    const entries = (newestFirst ? found.map((row) => row.toReversed()) : found).flat();
    yield entries.filter(({ event }) => event.seq > low && event.seq < high);
    if (found.length < rows) return;
    stretch[newestFirst ? 'before' : 'after'] = entries.at(-1)!.event.seq;
    await breathe();
  }
}

/** The events that a viewer may read, oldest first. */
export async function readPage(
  { id, store, state }: Moment,
  viewer: Viewer,
  page: Page,
): Promise<TableEvent[]> {
  const { limit, types, newestFirst } = page;
  const landmarksOnly = types && [...types].every(isLandmark);
  const rows = types ? 500 : Math.max(limit, 50);
  const events: TableEvent[] = [];
  let reads = page.reads ?? Infinity;
  for await (const entries of walkLog({ id, store, state }, { ...page, landmarksOnly, rows })) {
    for (const entry of entries) {
      const event = (!types || types.has(entry.event.type)) && present(state, entry, viewer);
      if (event && events.length < limit) events.push(event);
    }
    if (events.length === limit || --reads === 0) break;
  }
  return newestFirst ? events.reverse() : events;
}

/** For a snapshot, which holds up the room's queue: a long private stretch makes it short rather than slow. */
export function newestEvents(room: Moment, viewer: Viewer, limit: number): Promise<TableEvent[]> {
  return readPage(room, viewer, { limit, newestFirst: true, reads: 20 });
}

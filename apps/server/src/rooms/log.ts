import { type Entry, type TableEvent, toWire, type Viewer } from '@plot-armor/referee';
import { present } from '@plot-armor/referee/server';
import { isIndexed } from '../store/indexed-events';
import { nextTurn } from '../turns';
import type { Room } from './room';

/** A room as it stood at one moment. Reading it needs no place in the queue, as the log only grows. */
export interface LogSource extends Pick<Room, 'id' | 'store' | 'state'> {
  /** Is told how many stored events each step went through, and throws to end the read. */
  charge?: (events: number) => Promise<void>;
}

export interface Walk {
  after?: number;
  before?: number;
  newestFirst?: boolean;
  indexedOnly?: boolean;
  /** How many rows to read at a time. */
  rows?: number;
}

export interface Page extends Pick<Walk, 'after' | 'before' | 'newestFirst'> {
  limit: number;
  types?: ReadonlySet<string>;
  /** Narrows the page further. */
  keep?: (event: TableEvent) => boolean;
  /** Gives up after this many reads, with what it has. */
  reads?: number;
}

/** The stored entries between two numbers, both left out, in batches. Nothing is filtered yet. */
export async function* walkLog(
  { id, store, state, charge }: LogSource,
  walk: Walk = {},
): AsyncGenerator<Entry[]> {
  const { newestFirst, indexedOnly, rows = 500 } = walk;
  const low = Math.min(walk.after ?? 0, state.seq);
  const high = Math.min(walk.before ?? Infinity, state.seq + 1);
  // `after` may fall inside a row, and rows are found by their first event.
  const straddling = low > 0 ? (await store.log.rowAt(id, low))[0] : undefined;
  const stretch = { after: (straddling?.event.seq ?? 1) - 1, before: high, rows, newestFirst, indexedOnly };
  for (;;) {
    const found = await store.log.read(id, stretch);
    const entries = (newestFirst ? found.map((row) => row.toReversed()) : found).flat();
    const reached = entries.at(-1)?.event.seq;
    const isLast = reached === undefined || (newestFirst ? reached <= low + 1 : reached >= high - 1);
    // A step that ended early because its rows are long was as much work as a full one.
    await charge?.(isLast || indexedOnly ? entries.length : Math.max(entries.length, rows));
    yield entries.filter(({ event }) => event.seq > low && event.seq < high);
    if (isLast) return;
    stretch[newestFirst ? 'before' : 'after'] = reached;
    await nextTurn();
  }
}

/** The events that a viewer may read, in batches, in the order of the walk. */
async function* walkPage(source: LogSource, viewer: Viewer, page: Page): AsyncGenerator<TableEvent[]> {
  const { state } = source;
  const { types, keep = (): boolean => true } = page;
  const indexedOnly = types && [...types].every(isIndexed);
  const rows = types ? 500 : Math.min(Math.max(page.limit, 50), 500);
  let { limit: left, reads = Infinity } = page;
  for await (const entries of walkLog(source, { ...page, indexedOnly, rows })) {
    const wanted = entries.filter(({ event }) => (!types || types.has(event.type)) && keep(event));
    const events = wanted.flatMap((entry) => present(state, entry, viewer) ?? []).slice(0, left);
    yield events;
    if ((left -= events.length) === 0 || --reads === 0) return;
  }
}

/** The events that a viewer may read, oldest first. */
export async function readPage(source: LogSource, viewer: Viewer, page: Page): Promise<TableEvent[]> {
  const events: TableEvent[] = [];
  for await (const batch of walkPage(source, viewer, page)) events.push(...batch);
  return page.newestFirst ? events.reverse() : events;
}

/** The same as the JSON of `{ events }`, piece by piece, as a page of long events is too large to hold. */
export async function* writePage(source: LogSource, viewer: Viewer, page: Page): AsyncGenerator<string> {
  let { after } = page;
  if (page.newestFirst) {
    after = source.state.seq;
    for await (const batch of walkPage(source, viewer, page))
      if (batch.length > 0) after = batch.at(-1)!.seq - 1;
  }
  let separator = '{"events":[';
  for await (const batch of walkPage(source, viewer, { ...page, after, newestFirst: false })) {
    if (batch.length === 0) continue;
    yield separator + JSON.stringify(batch.map(toWire)).slice(1, -1);
    separator = ',';
  }
  yield separator === ',' ? ']}' : '{"events":[]}';
}

/** For a snapshot, which holds up the room's queue: a long private stretch makes it short rather than slow. */
export function newestEvents(room: LogSource, viewer: Viewer, limit: number): Promise<TableEvent[]> {
  return readPage(room, viewer, { limit, newestFirst: true, reads: 20 });
}

/** Narrows a page to the lines that are pinned today. */
export function onlyPinned({ view }: LogSource['state'], page: Page): Page {
  return { ...page, keep: (event) => event.seq in view.pins && (page.keep?.(event) ?? true) };
}

import { type Entry, entryFromWire, toWire, type WireEntry } from '@plot-armor/referee';
import { and, asc, desc, eq, getTableColumns, gt, lt, min, type SQL, sql } from 'drizzle-orm';
import { perKey } from '../turns';
import type { Db } from './database';
import { groupCommit } from './group-commit';
import { isIndexed } from './indexed-events';
import { roughPattern, roughRegExp } from './rough-match';
import { commands } from './schema';

/** A row on its way in. */
export interface Row extends Omit<typeof commands.$inferSelect, 'entries'> {
  bytes: number;
  /** Its entries as JSON. */
  json: string;
  /** Each of their events as JSON, which the sockets can be sent as it is. */
  events: string[];
}

/** The rows whose first event lies between `after` and `before`, both left out. Long rows make it fewer than `rows`. */
export interface Stretch {
  after: number;
  before?: number;
  rows: number;
  newestFirst?: boolean;
  indexedOnly?: boolean;
}

export interface LogStore {
  /** False when the room already has a row with that seq or that id. */
  append(row: Row): Promise<boolean>;
  read(roomId: string, stretch: Stretch): Promise<Entry[][]>;
  /** The same with all their columns. */
  rows(roomId: string, stretch: Stretch): Promise<(typeof commands.$inferSelect)[]>;
  /**
   * Goes through the next stretch of rows that start before `before`, as far back as `reached`. It gives the entries
   * of those that may hold these lower-case words, newest first.
   */
  sift(roomId: string, before: number, words: string): Promise<{ entries: Entry[]; reached: number }>;
  /** The last row that starts at or before `seq`. */
  rowAt(roomId: string, seq: number): Promise<Entry[]>;
  find(roomId: string, id: string): Promise<{ sender: string | null; entries: WireEntry[] } | undefined>;
}

/** Such a row, as an adventure makes, takes long to store. Ordinary play does not wait in a batch with it. */
const LARGE_ROW = 100_000;
const MAX_SEQ = 2 ** 31 - 1;
const { placeholder } = sql;
/** About what an event takes in row headers and indexes. */
const BYTES_PER_EVENT = 270;
/** A read ends with the row that passes this, as parsing more would hold up other rooms. */
const BYTES_PER_READ = 500_000;

/** The database goes through this much in a few milliseconds. */
const SIFT = { events: 3000, bytes: 1_500_000 };

export const ROW_BYTES = sql.raw(
  `coalesce(commands.bytes, octet_length(commands.entries::text) + ${BYTES_PER_EVENT})`,
);

/** The size of the rows that come before this one, in that order. */
export function bytesBefore(order: SQL): SQL {
  return sql`coalesce(sum(${ROW_BYTES}) over (order by ${order} rows between unbounded preceding and 1 preceding), 0)`;
}

/** `event` is the entry's event, which is JSON already. */
function entryJson({ audience, action, by }: Entry, event: string): string {
  const rest = { audience, action, by } satisfies Record<Exclude<keyof Entry, 'event'>, unknown>;
  return `{"event":${event},${JSON.stringify(rest).slice(1)}`;
}

export function toRow(roomId: string, { id, sender }: Pick<Row, 'id' | 'sender'>, entries: Entry[]): Row {
  const landmark = entries.some(({ event }) => isIndexed(event.type));
  const events = entries.map(({ event }) => JSON.stringify(toWire(event)));
  const json = `[${entries.map((entry, index) => entryJson(entry, events[index]!)).join()}]`;
  const bytes = Buffer.byteLength(json) + BYTES_PER_EVENT * entries.length;
  return { roomId, seq: entries[0]!.event.seq, id, sender, landmark, bytes, json, events };
}

/** What `rowsFrom` reads. The entries stand apart, a line for each row, so that Postgres parses them only once. */
export function batchOf(rows: Row[]): { heads: string; lines: string } {
  const heads = rows.map(({ roomId, seq, id, sender, landmark, bytes }) => ({
    roomId,
    seq,
    id,
    sender,
    landmark,
    bytes,
  }));
  return { heads: JSON.stringify(heads), lines: rows.map(({ json }) => json).join('\n') };
}

/** Many rows as two parameters, so that one prepared statement serves a batch of any size. */
export function rowsFrom({ heads, lines }: { heads: unknown; lines: unknown }): SQL {
  return sql`select "roomId", seq, id, sender, landmark, entries::json, bytes from rows from (
    json_to_recordset(${heads}::text::json)
      as ("roomId" text, seq integer, id uuid, sender text, landmark boolean, bytes integer),
    unnest(string_to_array(${lines}::text, chr(10)))
  ) as batch("roomId", seq, id, sender, landmark, bytes, entries)`;
}

function valuesOf(roomId: string, { after, before = MAX_SEQ, rows }: Stretch): Record<string, unknown> {
  return { roomId, after, before, rows };
}

export function logStore(db: Db): LogStore {
  const inRoom = eq(commands.roomId, placeholder('roomId'));
  const insert = db
    .insert(commands)
    .select(rowsFrom({ heads: placeholder('heads'), lines: placeholder('lines') }))
    .onConflictDoNothing()
    .returning({ roomId: commands.roomId })
    .prepare('append');
  const byId = db
    .select({ sender: commands.sender, entries: commands.entries })
    .from(commands)
    .where(and(inRoom, eq(commands.id, placeholder('id'))))
    .prepare('find');

  const between = and(
    inRoom,
    gt(commands.seq, placeholder('after')),
    lt(commands.seq, placeholder('before')),
  );
  const [everything, indexed] = [between, and(between, sql`landmark`)].map((where) =>
    [asc, desc].map((order) => {
      const page = db
        .select({ ...getTableColumns(commands), earlier: bytesBefore(order(commands.seq)).as('earlier') })
        .from(commands)
        .where(where)
        .orderBy(order(commands.seq))
        .limit(placeholder('rows'))
        .as('page');
      const { roomId, seq, id, sender, landmark, entries, bytes } = page;
      const fits = lt(page.earlier, BYTES_PER_READ);
      return {
        entries: db.select({ entries }).from(page).where(fits).orderBy(order(seq)).prepare('read'),
        rows: db
          .select({ roomId, seq, id, sender, landmark, entries, bytes })
          .from(page)
          .where(fits)
          .orderBy(order(seq))
          .prepare('rows'),
      };
    }),
  );
  const queriesFor = ({ indexedOnly, newestFirst }: Stretch): NonNullable<typeof everything>[number] =>
    (indexedOnly ? indexed : everything)![newestFirst ? 1 : 0]!;
  const stretch = db
    .select({
      seq: commands.seq,
      json: sql`${commands.entries}::text`.as('json'),
      earlier: bytesBefore(desc(commands.seq)).as('earlier'),
    })
    .from(commands)
    .where(between)
    .as('stretch');
  // The matches come as one text, which costs far less to hand over than as many rows.
  const matches = sql<string | null>`string_agg(${stretch.json}, chr(10)) filter (
    where lower(${stretch.json} collate "C") like ${placeholder('pattern')})`;
  const sift = db
    .select({ matches, reached: min(stretch.seq) })
    .from(stretch)
    .where(lt(stretch.earlier, SIFT.bytes))
    .prepare('sift');
  const inTurn = perKey(1);

  async function read(roomId: string, stretch: Stretch): Promise<Entry[][]> {
    const found = await inTurn(roomId, () => queriesFor(stretch).entries.execute(valuesOf(roomId, stretch)));
    return found.map(({ entries }) => entries.map(entryFromWire));
  }

  async function store(rows: Row[]): Promise<string[]> {
    const stored = await insert.execute(batchOf(rows));
    return stored.map(({ roomId }) => roomId);
  }
  const [small, large] = [groupCommit(store), groupCommit(store)];

  return {
    append: (row) => (row.bytes < LARGE_ROW ? small : large)(row),
    read,
    rows: (roomId, stretch) => queriesFor(stretch).rows.execute(valuesOf(roomId, stretch)),
    async sift(roomId, before, words) {
      const after = Math.max(before - SIFT.events, 0);
      const values = { roomId, after, before, pattern: roughPattern(words) };
      const [found] = await inTurn(roomId, () => sift.execute(values));
      const likely = roughRegExp(words);
      const entries = (found?.matches?.split('\n') ?? [])
        .filter((json) => likely.test(json))
        .flatMap((json) => (JSON.parse(json) as WireEntry[]).map(entryFromWire))
        .sort((a, b) => b.event.seq - a.event.seq);
      return { entries, reached: found?.reached ?? after + 1 };
    },
    async rowAt(roomId, seq) {
      const before = Math.min(seq + 1, MAX_SEQ);
      return (await read(roomId, { after: 0, before, rows: 1, newestFirst: true }))[0] ?? [];
    },
    find: async (roomId, id) => (await byId.execute({ roomId, id }))[0],
  };
}

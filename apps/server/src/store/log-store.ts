import type { Entry } from '@plot-armor/referee';
import { and, asc, desc, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import type { Db } from './database';
import { groupCommit } from './group-commit';
import { isLandmark } from './landmarks';
import { commands } from './schema';

export type Row = typeof commands.$inferSelect;

/** The rows whose first event lies between `after` and `before`, both left out. */
export interface Stretch {
  after: number;
  before?: number;
  rows: number;
  newestFirst?: boolean;
  landmarksOnly?: boolean;
}

export interface LogStore {
  /** False when the room already has a row with that seq or that id. */
  append(row: Row): Promise<boolean>;
  read(roomId: string, stretch: Stretch): Promise<Entry[][]>;
  /** The last row that starts at or before `seq`. */
  rowAt(roomId: string, seq: number): Promise<Entry[]>;
  find(roomId: string, id: string): Promise<Pick<Row, 'sender' | 'entries'> | undefined>;
}

const MAX_SEQ = 2 ** 31 - 1;
const { placeholder } = sql;

export function toRow(roomId: string, { id, sender }: Pick<Row, 'id' | 'sender'>, entries: Entry[]): Row {
  const landmark = entries.some(({ event }) => isLandmark(event.type));
  return { roomId, seq: entries[0]!.event.seq, id, sender, landmark, entries };
}

/** Many rows as one parameter, so that one prepared statement serves a batch of any size. */
export function rowsFrom(json: unknown): SQL {
  return sql`select * from json_to_recordset(${json}::text::json)
    as batch("roomId" text, seq integer, id uuid, sender text, landmark boolean, entries json)`;
}

export function logStore(db: Db): LogStore {
  const inRoom = eq(commands.roomId, placeholder('roomId'));
  const insert = db
    .insert(commands)
    .select(rowsFrom(placeholder('rows')))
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
  const [everything, landmarks] = [between, and(between, sql`landmark`)].map((where) =>
    [asc, desc].map((order) =>
      db
        .select({ entries: commands.entries })
        .from(commands)
        .where(where)
        .orderBy(order(commands.seq))
        .limit(placeholder('rows'))
        .prepare('read'),
    ),
  );

  async function read(roomId: string, stretch: Stretch): Promise<Entry[][]> {
    const { after, before = MAX_SEQ, rows, newestFirst, landmarksOnly } = stretch;
    const query = (landmarksOnly ? landmarks : everything)![newestFirst ? 1 : 0]!;
    return (await query.execute({ roomId, after, before, rows })).map(({ entries }) => entries);
  }

  return {
    append: groupCommit(async (rows: Row[]) => {
      const stored = await insert.execute({ rows: JSON.stringify(rows) });
      return stored.map(({ roomId }) => roomId);
    }),
    read,
    async rowAt(roomId, seq) {
      const before = Math.min(seq + 1, MAX_SEQ);
      return (await read(roomId, { after: 0, before, rows: 1, newestFirst: true }))[0] ?? [];
    },
    find: async (roomId, id) => (await byId.execute({ roomId, id }))[0],
  };
}

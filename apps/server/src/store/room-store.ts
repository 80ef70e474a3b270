import type { State } from '@plot-armor/referee/server';
import { and, eq, inArray, lt, not, or, sql } from 'drizzle-orm';
import { jsonPieces } from '../json';
import type { Db, Upkeep } from './database';
import { batchOf, bytesBefore, type Row, rowsFrom } from './log-store';
import { commands, pictures, rooms, snapshots } from './schema';
import { ROOM_BYTES } from './usage-store';

export type RoomRecord = Pick<typeof rooms.$inferSelect, 'id' | 'key' | 'practice'>;

export interface ListedRoom extends RoomRecord {
  createdAt: Date;
  /** Where its newest row starts, and when that was stored. */
  head: number;
  usedAt: number;
  /** As last counted. */
  bytes: number;
}

export interface RoomStore {
  /** False when there is a room with that id already. */
  create(room: RoomRecord, rows: Row[]): Promise<boolean>;
  /** A long room is stored in steps, as one transaction would hold up the embedded database. Nobody finds it until `finish`. */
  begin(room: RoomRecord): Promise<void>;
  insert(rows: Row[]): Promise<void>;
  finish(id: string): Promise<void>;
  load(id: string): Promise<{ record: RoomRecord; snapshot: State | null } | undefined>;
  saveSnapshot(roomId: string, state: State): Promise<void>;
  /** Where the newest row of each room starts. A deleted room is left out. */
  heads(ids: string[]): Promise<Map<string, number>>;
  ids(): Promise<string[]>;
  list(): Promise<ListedRoom[]>;
  /** From now on nobody finds the room. False when there is none. */
  hide(id: string): Promise<boolean>;
  /** Deletes a room and its rows, in steps. */
  purge(id: string): Promise<void>;
  /** Deletes the practice rooms in which nothing has happened since then, and hidden rooms that a crash left behind. */
  deleteAbandoned(since: Date, hiddenSince?: Date): Promise<string[]>;
  ping(): Promise<void>;
}

// The bundler puts a digest of the referee's source here. Unbundled code trusts only its own snapshots.
export const REFEREE = process.env.REFEREE_BUILD ?? `${process.pid}-${performance.timeOrigin}`;

const BYTES_PER_DELETE = 1_000_000;
const DELETES_PER_VACUUM = 10;
/** A larger state would hold up other rooms as it is stored and parsed. Its room is folded from the log, in slices. */
const MOST_SNAPSHOT_CHARACTERS = 4_000_000;

/** The state as JSON, unless it is too large. It is written in pieces, so that finding that out takes little time. */
function snapshotOf(state: State): string | undefined {
  let json = '';
  for (const piece of jsonPieces(state))
    if ((json += piece).length > MOST_SNAPSHOT_CHARACTERS) return undefined;
  return json;
}

async function insertRows(db: Db, rows: Row[]): Promise<void> {
  await db.insert(commands).select(rowsFrom(batchOf(rows)));
}

export function roomStore(db: Db, upkeep?: Upkeep): RoomStore {
  const newest = sql`from commands where commands.room_id = rooms.id order by commands.seq desc limit 1`;
  const finished = eq(rooms.unfinished, false);
  const head = sql<number>`(select commands.seq ${newest})`;
  const heads = db
    .select({ id: rooms.id, seq: head })
    .from(rooms)
    .where(and(sql`${rooms.id} = any(string_to_array(${sql.placeholder('ids')}, ','))`, finished))
    .prepare('heads');
  const usedAt = sql<number>`(select (entries -> 0 -> 'event' ->> 'at')::float8 ${newest})`;

  async function hide(id: string): Promise<boolean> {
    const hidden = await db
      .update(rooms)
      .set({ unfinished: true })
      .where(and(eq(rooms.id, id), finished))
      .returning({ id: rooms.id });
    return hidden.length > 0;
  }

  async function purge(id: string): Promise<void> {
    const firstRows = sql`(select seq from (select seq, ${bytesBefore(sql`seq`)} as earlier from commands
      where room_id = ${id} order by seq limit 2000) as page where earlier < ${BYTES_PER_DELETE})`;
    const firstPictures = sql`(select id from (select id, sum(length(webp)) over (order by id) - length(webp) as earlier
      from pictures where room_id = ${id}) as page where earlier < ${BYTES_PER_DELETE})`;
    const steps = [
      () =>
        db
          .delete(commands)
          .where(and(eq(commands.roomId, id), inArray(commands.seq, firstRows)))
          .returning({ id: commands.seq }),
      () =>
        db
          .delete(pictures)
          .where(and(eq(pictures.roomId, id), inArray(pictures.id, firstPictures)))
          .returning({ id: pictures.id }),
    ];
    let deletes = 0;
    for (const step of steps) {
      while ((await step()).length > 0) {
        if (++deletes % DELETES_PER_VACUUM === 0) await upkeep?.vacuum();
        await upkeep?.checkpointIfDue();
      }
    }
    await db.delete(rooms).where(eq(rooms.id, id));
    // A small room's space waits for the hourly vacuum.
    if (deletes > steps.length) await upkeep?.vacuum();
  }
  return {
    create: (room, rows) =>
      db.transaction(async (transaction) => {
        const made = await transaction
          .insert(rooms)
          .values(room)
          .onConflictDoNothing()
          .returning({ id: rooms.id });
        if (made.length > 0) await insertRows(transaction, rows);
        return made.length > 0;
      }),
    begin: async (room) => void (await db.insert(rooms).values({ ...room, unfinished: true })),

    async insert(rows) {
      await insertRows(db, rows);
      await upkeep?.checkpointIfDue();
    },

    finish: async (id) => void (await db.update(rooms).set({ unfinished: false }).where(eq(rooms.id, id))),

    async load(id) {
      const [found] = await db
        .select({
          record: { id: rooms.id, key: rooms.key, practice: rooms.practice },
          snapshot: snapshots.state,
        })
        .from(rooms)
        .leftJoin(snapshots, and(eq(snapshots.roomId, rooms.id), eq(snapshots.referee, REFEREE)))
        .where(and(eq(rooms.id, id), finished));
      return found;
    },
    async saveSnapshot(roomId, state) {
      const json = snapshotOf(state);
      if (json === undefined) return;
      await db
        .insert(snapshots)
        .values({ roomId, seq: state.seq, referee: REFEREE, state: sql`${json}::text::json` })
        .onConflictDoUpdate({
          target: snapshots.roomId,
          set: { seq: state.seq, referee: REFEREE, state: sql`excluded.state` },
          setWhere: sql`${snapshots.seq} <= excluded.seq`,
        });
    },
    async heads(ids) {
      const found = await heads.execute({ ids: ids.join() });
      return new Map(found.map(({ id, seq }) => [id, seq]));
    },
    ids: async () =>
      (await db.select({ id: rooms.id }).from(rooms).where(finished).orderBy(rooms.createdAt)).map(
        ({ id }) => id,
      ),
    async list() {
      const { id, key, practice, createdAt } = rooms;
      return db
        .select({ id, key, practice, createdAt, head, usedAt, bytes: ROOM_BYTES })
        .from(rooms)
        .where(finished)
        .orderBy(createdAt);
    },

    hide,
    purge,

    async deleteAbandoned(since, hiddenSince = since) {
      const found = await db
        .select({ id: rooms.id })
        .from(rooms)
        .where(
          or(
            and(eq(rooms.practice, true), finished, lt(usedAt, since.getTime())),
            and(not(finished), lt(rooms.createdAt, hiddenSince)),
          ),
        );
      for (const { id } of found) await hide(id).then(() => purge(id));
      return found.map(({ id }) => id);
    },

    async ping() {
      await db.execute(sql`select 1`);
    },
  };
}

import type { State } from '@plot-armor/referee/decide';
import { and, eq, lt, not, or, sql } from 'drizzle-orm';
import type { Db } from './database';
import { type Row, rowsFrom } from './log-store';
import { commands, rooms, snapshots } from './schema';

export type RoomRecord = Pick<typeof rooms.$inferSelect, 'id' | 'key' | 'practice'>;

export interface RoomStore {
  /** False when there is a room with that id already. */
  create(room: RoomRecord, rows: Row[]): Promise<boolean>;
  /**
   * For a long room, whose one transaction would hold up the embedded database. It is all or nothing all the same:
   * nobody can open the room until `fill` is done, and it is deleted if that fails.
   */
  createInSteps(
    room: RoomRecord,
    fill: (insert: (rows: Row[]) => Promise<void>) => Promise<void>,
  ): Promise<void>;
  load(id: string): Promise<{ record: RoomRecord; snapshot: State | null } | undefined>;
  saveSnapshot(roomId: string, state: State): Promise<void>;
  /** Where the newest row of each room starts. A deleted room is left out. */
  heads(ids: string[]): Promise<Map<string, number>>;
  ids(): Promise<string[]>;
  delete(id: string): Promise<void>;
  /** Deletes the practice rooms in which nothing has happened since then, and imports that a crash cut short. */
  deleteAbandoned(since: Date): Promise<string[]>;
  ping(): Promise<void>;
}

// The bundler puts a digest of the referee's source here. Unbundled code trusts only its own snapshots.
const REFEREE = process.env.REFEREE_BUILD ?? `${process.pid}-${performance.timeOrigin}`;

async function insertRows(db: Db, rows: Row[]): Promise<void> {
  await db.insert(commands).select(rowsFrom(JSON.stringify(rows)));
}

export function roomStore(db: Db): RoomStore {
  const newest = sql`from commands where commands.room_id = rooms.id order by commands.seq desc limit 1`;
  const finished = eq(rooms.unfinished, false);
  const heads = db
    .select({ id: rooms.id, seq: sql<number>`(select commands.seq ${newest})` })
    .from(rooms)
    .where(sql`${rooms.id} = any(string_to_array(${sql.placeholder('ids')}, ','))`)
    .prepare('heads');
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
    async createInSteps(room, fill) {
      await db.insert(rooms).values({ ...room, unfinished: true });
      try {
        await fill((rows) => insertRows(db, rows));
        await db.update(rooms).set({ unfinished: false }).where(eq(rooms.id, room.id));
      } catch (error) {
        await db.delete(rooms).where(eq(rooms.id, room.id));
        throw error;
      }
    },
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
      await db
        .insert(snapshots)
        .values({ roomId, seq: state.seq, referee: REFEREE, state })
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
    async delete(id) {
      await db.delete(rooms).where(eq(rooms.id, id));
    },
    async deleteAbandoned(since) {
      const lastActive = sql`(select (entries -> 0 -> 'event' ->> 'at')::float8 ${newest})`;
      const deleted = await db
        .delete(rooms)
        .where(
          or(
            and(eq(rooms.practice, true), lt(lastActive, since.getTime())),
            and(not(finished), lt(rooms.createdAt, since)),
          ),
        )
        .returning({ id: rooms.id });
      return deleted.map(({ id }) => id);
    },
    async ping() {
      await db.execute(sql`select 1`);
    },
  };
}

import { eq, not, sql } from 'drizzle-orm';
import type { Db } from './database';
import { ROW_BYTES } from './log-store';
import { rooms } from './schema';

export interface UsageStore {
  /** Counts what a room has gained since it was last counted, and gives its size. */
  count(roomId: string): Promise<number>;
  /** The rooms that have gained something. */
  uncounted(): Promise<string[]>;
  /** Of all rooms, as last counted. */
  total(): Promise<number>;
}

const ROWS_PER_COUNT = 2000;

export const ROOM_BYTES = sql`rooms.log_bytes + rooms.picture_bytes`.mapWith(Number);

/** Sizes are counted after the fact and a stretch at a time, so that no command pays for them. Any node may count. */
export function usageStore(db: Db): UsageStore {
  const gained = sql`from commands where commands.room_id = rooms.id and commands.seq > rooms.counted_seq`;
  const stretch = sql`(select seq, ${ROW_BYTES} as bytes ${gained} order by seq limit ${sql.raw(`${ROWS_PER_COUNT}`)}) as stretch`;
  const behind = sql<boolean>`exists (select ${gained})`;
  // It runs every minute for each busy room, so it is built only once.
  const countStretch = db
    .update(rooms)
    .set({
      logBytes: sql`rooms.log_bytes + (select coalesce(sum(bytes), 0) from ${stretch})`,
      countedSeq: sql`(select coalesce(max(seq), rooms.counted_seq) from ${stretch})`,
      pictureBytes: sql`(select coalesce(sum(length(webp)), 0) from pictures where pictures.room_id = rooms.id)`,
    })
    .where(eq(rooms.id, sql.placeholder('roomId')))
    .returning({ bytes: ROOM_BYTES, behind })
    .prepare('count');

  return {
    async count(roomId) {
      for (;;) {
        const [counted] = await countStretch.execute({ roomId });
        if (!counted?.behind) return counted?.bytes ?? 0;
      }
    },

    async uncounted() {
      const found = await db
        .select({ id: rooms.id })
        .from(rooms)
        .where(sql`${not(rooms.unfinished)} and ${behind}`);
      return found.map(({ id }) => id);
    },

    async total() {
      const [all] = await db
        .select({ bytes: sql`coalesce(sum(${ROOM_BYTES}), 0)`.mapWith(Number) })
        .from(rooms);
      return all!.bytes;
    },
  };
}

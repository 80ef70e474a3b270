import type { NewsAnswer } from '@plot-armor/protocol';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from './database';
import { REFEREE } from './room-store';
import { bulletins, rooms } from './schema';

export interface SeatNews extends Omit<NewsAnswer, 'unread'> {
  /** The numbers of the newest lines that the seat may read, back to its own last one. */
  lines: number[];
}

/** A room's news for each of its seats. Both lists go by the hash of a token. */
export interface Bulletin {
  seats: Record<string, SeatNews>;
  removed: string[];
}

export interface BulletinStore {
  /** Nothing, if the room's log has grown since it was saved. */
  current(roomId: string): Promise<Bulletin | undefined>;
  save(roomId: string, seq: number, bulletin: Bulletin): Promise<void>;
}

export function bulletinStore(db: Db): BulletinStore {
  const read = db
    .select({ bulletin: bulletins.bulletin })
    .from(bulletins)
    .innerJoin(rooms, eq(rooms.id, bulletins.roomId))
    .where(
      and(
        eq(bulletins.roomId, sql.placeholder('roomId')),
        eq(bulletins.referee, REFEREE),
        eq(rooms.unfinished, false),
        sql`not exists (select from commands where commands.room_id = rooms.id and commands.seq > bulletins.seq)`,
      ),
    )
    .prepare('bulletin');

  return {
    current: async (roomId) => (await read.execute({ roomId }))[0]?.bulletin,
    async save(roomId, seq, bulletin) {
      // Selected from the rooms, so that nothing is written for one that has just been deleted.
      await db
        .insert(bulletins)
        .select(
          sql`select id, ${seq}::integer, ${REFEREE}::text, ${JSON.stringify(bulletin)}::text::json
            from rooms where id = ${roomId}`,
        )
        .onConflictDoUpdate({
          target: bulletins.roomId,
          set: { seq, referee: REFEREE, bulletin: sql`excluded.bulletin` },
          setWhere: sql`${bulletins.seq} <= excluded.seq`,
        });
    },
  };
}

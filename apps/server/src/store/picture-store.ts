import { LIMITS } from '@plot-armor/protocol';
import { and, count, eq, sql } from 'drizzle-orm';
import type { Db } from './database';
import { pictures, rooms } from './schema';

export interface PictureStore {
  /** False when the room has no space for it. */
  add(roomId: string, id: string, webp: Uint8Array): Promise<boolean>;
  get(roomId: string, id: string): Promise<Uint8Array | undefined>;
}

/** The bytes travel as base64, because the embedded database converts them slowly, and on the main thread. */
export function pictureStore(db: Db): PictureStore {
  return {
    add: (roomId, id, webp) =>
      db.transaction(async (transaction) => {
        // Uploads to one room take turns, so that they cannot pass its limit together. Commands do not wait.
        await transaction
          .select({ id: rooms.id })
          .from(rooms)
          .where(eq(rooms.id, roomId))
          .for('no key update');
        const [held] = await transaction
          .select({ count: count(), bytes: sql`coalesce(sum(length(${pictures.webp})), 0)`.mapWith(Number) })
          .from(pictures)
          .where(eq(pictures.roomId, roomId));
        if (held!.count >= LIMITS.roomPictures || held!.bytes + webp.length > LIMITS.roomPictureBytes)
          return false;
        await transaction
          .insert(pictures)
          .values({ roomId, id, webp: sql`decode(${Buffer.from(webp).toString('base64')}, 'base64')` });
        return true;
      }),
    async get(roomId, id) {
      const [found] = await db
        .select({ base64: sql<string>`encode(${pictures.webp}, 'base64')` })
        .from(pictures)
        .where(and(eq(pictures.roomId, roomId), eq(pictures.id, id)));
      return found && Buffer.from(found.base64, 'base64');
    },
  };
}

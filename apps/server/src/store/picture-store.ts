import { LIMITS } from '@plot-armor/protocol';
import { and, count, eq, sql } from 'drizzle-orm';
import { perKey } from '../turns';
import type { Db } from './database';
import { pictures, rooms } from './schema';

export interface StoredPicture {
  id: string;
  bytes: number;
  uploader: string | null;
}

export interface PictureStore {
  /** False when the room has no space for it. */
  add(roomId: string, id: string, webp: Uint8Array, uploader?: string): Promise<boolean>;
  /** A piece from that byte on, of `most` bytes or fewer, and the size of the whole. */
  piece(
    roomId: string,
    id: string,
    start: number,
    most?: number,
  ): Promise<{ bytes: Buffer; size: number } | undefined>;
  get(roomId: string, id: string): Promise<Buffer | undefined>;
  ids(roomId: string): Promise<string[]>;
  list(roomId: string): Promise<StoredPicture[]>;
  /** False when the room has no such picture. */
  remove(roomId: string, id: string): Promise<boolean>;
}

/** Most pictures are one piece. */
export const PIECE = 500_000;

/** The bytes travel as base64, because the embedded database converts them slowly. */
export function pictureStore(db: Db): PictureStore {
  const inTurn = perKey(2);

  const piece: PictureStore['piece'] = async (roomId, id, start, most = PIECE) => {
    const base64 = sql<string>`encode(substring(${pictures.webp} from ${start + 1}::integer for ${Math.min(most, PIECE)}::integer), 'base64')`;
    const [found] = await inTurn(roomId, async () =>
      db
        .select({ base64, size: sql<number>`length(${pictures.webp})` })
        .from(pictures)
        .where(and(eq(pictures.roomId, roomId), eq(pictures.id, id))),
    );
    return found && { bytes: Buffer.from(found.base64, 'base64'), size: found.size };
  };

  return {
    add: (roomId, id, webp, uploader) =>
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
        await transaction.insert(pictures).values({
          roomId,
          id,
          uploader,
          webp: sql`decode(${Buffer.from(webp).toString('base64')}, 'base64')`,
        });
        return true;
      }),
    piece,

    async get(roomId, id) {
      const pieces: Buffer[] = [];
      for (let start = 0; ; start += PIECE) {
        const found = await piece(roomId, id, start);
        if (!found) return undefined;
        pieces.push(found.bytes);
        if (start + PIECE >= found.size) return Buffer.concat(pieces);
      }
    },

    async remove(roomId, id) {
      const removed = await db
        .delete(pictures)
        .where(and(eq(pictures.roomId, roomId), eq(pictures.id, id)))
        .returning({ id: pictures.id });
      return removed.length > 0;
    },

    list: async (roomId) =>
      db
        .select({
          id: pictures.id,
          bytes: sql<number>`length(${pictures.webp})`,
          uploader: pictures.uploader,
        })
        .from(pictures)
        .where(eq(pictures.roomId, roomId)),

    async ids(roomId) {
      const found = await db.select({ id: pictures.id }).from(pictures).where(eq(pictures.roomId, roomId));
      return found.map(({ id }) => id);
    },
  };
}

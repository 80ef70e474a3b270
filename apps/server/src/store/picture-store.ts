import { LIMITS } from '@plot-armor/protocol';
import { and, desc, eq, lte, type SQL, sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import { perKey } from '../turns';
import type { Db, Upkeep } from './database';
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

const BYTES = sql`coalesce(sum(length(webp)), 0)`.mapWith(Number);
const IS_WHOLE = sql`min(start) = 0`;

/** The bytes travel as base64, because the embedded database converts them slowly. */
export function pictureStore(db: Db, upkeep?: Upkeep): PictureStore {
  const inTurn = perKey(2);
  const oneAtATime = pLimit(1);
  // The embedded database runs one statement at a time, so every room would wait for a whole track.
  const bytesPerRow = upkeep ? PIECE : LIMITS.pictureBytes;
  const ofFile = (roomId: string, id: string): SQL | undefined =>
    and(eq(pictures.roomId, roomId), eq(pictures.id, id));

  const piece: PictureStore['piece'] = async (roomId, id, start, most = PIECE) => {
    const base64 = sql<string>`encode(substring(webp from ${start + 1}::integer - start for ${Math.min(most, PIECE)}::integer), 'base64')`;
    const size = db.select({ size: BYTES }).from(pictures).where(ofFile(roomId, id)).having(IS_WHOLE);
    const [found] = await inTurn(roomId, async () =>
      db
        .select({ base64, size: sql`(${size})`.mapWith(Number) })
        .from(pictures)
        .where(and(ofFile(roomId, id), lte(pictures.start, start)))
        .orderBy(desc(pictures.start))
        .limit(1),
    );
    return found?.size ? { bytes: Buffer.from(found.base64, 'base64'), size: found.size } : undefined;
  };

  /** False when it would not fit, together with the rows before it, which are yet to come. */
  function addRow(row: Omit<typeof pictures.$inferInsert, 'webp'>, bytes: Buffer): Promise<boolean> {
    const { roomId, id, start = 0 } = row;
    return db.transaction(async (transaction) => {
      // Uploads to one room take turns, so that they cannot pass its limit together. Commands do not wait.
      await transaction.select({ id: rooms.id }).from(rooms).where(eq(rooms.id, roomId)).for('no key update');
      const [held] = await transaction
        .select({
          files: sql`count(*) filter (where start = 0)`.mapWith(Number),
          isTaken: sql<boolean | null>`bool_or(start = 0 and id = ${id})`,
          bytes: BYTES,
        })
        .from(pictures)
        .where(eq(pictures.roomId, roomId));
      if (held!.isTaken) throw new Error('The room already has a picture with that id');
      const toCome = start + bytes.length;
      if (held!.files >= LIMITS.roomPictures || held!.bytes + toCome > LIMITS.roomPictureBytes) return false;
      const webp = sql`decode(${bytes.toString('base64')}, 'base64')`;
      await transaction.insert(pictures).values({ ...row, webp });
      return true;
    });
  }

  return {
    add: (roomId, id, file, uploader) =>
      oneAtATime(async () => {
        // These are the pieces of an upload that a crash cut short.
        await db.execute(sql`delete from pictures where room_id = ${roomId} and start > 0
          and id not in (select id from pictures where room_id = ${roomId} and start = 0)`);
        for (let row = Math.ceil(file.length / bytesPerRow) - 1; row >= 0; row--) {
          const start = row * bytesPerRow;
          const bytes = Buffer.from(file.subarray(start, start + bytesPerRow));
          if (!(await addRow({ roomId, id, start, uploader }, bytes))) return false;
          await upkeep?.checkpointIfDue();
        }
        return true;
      }),
    piece,

    async get(roomId, id) {
      const pieces: Buffer[] = [];
      for (let start = 0; ;) {
        const found = await piece(roomId, id, start);
        if (!found) return undefined;
        pieces.push(found.bytes);
        if ((start += found.bytes.length) >= found.size) return Buffer.concat(pieces);
      }
    },

    async remove(roomId, id) {
      const removed = await db.delete(pictures).where(ofFile(roomId, id)).returning({ id: pictures.id });
      return removed.length > 0;
    },

    list: async (roomId) =>
      db
        .select({ id: pictures.id, bytes: BYTES, uploader: pictures.uploader })
        .from(pictures)
        .where(eq(pictures.roomId, roomId))
        .groupBy(pictures.id, pictures.uploader)
        .having(IS_WHOLE),

    async ids(roomId) {
      const isFirstRow = and(eq(pictures.roomId, roomId), eq(pictures.start, 0));
      return (await db.select({ id: pictures.id }).from(pictures).where(isFirstRow)).map(({ id }) => id);
    },
  };
}

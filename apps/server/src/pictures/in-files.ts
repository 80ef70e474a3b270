import { LIMITS } from '@plot-armor/protocol';
import { reject } from '@plot-armor/protocol/file-faults';
import { isMusic } from '@plot-armor/referee';
import { RequestError } from '../request-error';
import type { Store } from '../store/store';
import { nextTurn } from '../turns';
import { checkMusic } from './music';
import { toWebp } from './to-webp';

/** Gives a room's pictures in base64. */
export function pictureReader(store: Store, roomId: string): (id: string) => Promise<string | undefined> {
  return async (id) => {
    await nextTurn();
    const webp = await store.pictures.get(roomId, id);
    return webp?.toString('base64');
  };
}

const PIXEL_CHUNKS = new Set(['VP8 ', 'VP8L', 'VP8X', 'ALPH', 'ANIM', 'ANMF']);

/** Whether a file is a WebP that holds its pixels and nothing else. */
function isBareWebp(file: Buffer): boolean {
  if (file.toString('latin1', 8, 12) !== 'WEBP') return false;
  let at = 12;
  while (at + 8 <= file.length && PIXEL_CHUNKS.has(file.toString('latin1', at, at + 4))) {
    const size = file.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  return at === file.length;
}

/**
 * Checks a file's picture or track as an upload is checked. A picture that is already as we keep them stays as it is, as encoding
 * it again would blur it a little more with each move.
 */
export async function admitPicture(
  { id, data }: { id: string; data: string },
  where: string,
): Promise<Buffer> {
  const file = Buffer.from(data, 'base64');
  if (file.length > LIMITS.pictureBytes) reject({ code: 'file_bad_picture', where });
  const kept = await (isMusic(id) ? checkMusic : toWebp)(file).catch((error: unknown) => {
    throw error instanceof RequestError ? reject({ code: 'file_bad_picture', where }) : error;
  });
  if (!isBareWebp(file)) return kept;
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(file).metadata();
  return Math.max(width, height) <= LIMITS.pictureSide ? file : kept;
}

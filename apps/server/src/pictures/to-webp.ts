import { LIMITS } from '@plot-armor/protocol';
import pLimit from 'p-limit';
import type Sharp from 'sharp';
import { RequestError } from '../request-error';

const DECODERS = ['Png', 'Jpeg', 'Webp', 'Nsgif'].map((format) => `VipsForeignLoad${format}Buffer`);
const SECONDS = 15;
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** One picture can take 256 MB and a core while it is converted. */
const oneAtATime = pLimit(1);

let loading: Promise<typeof Sharp> | undefined;

/** Only once: blocking is process-wide, so doing it again would fail the pictures that other threads are reading. */
async function load(): Promise<typeof Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: DECODERS });
  return sharp;
}

/** Loading holds the playing thread for a tenth of a second, so a server does it before anyone plays. */
export function loadConverter(): Promise<typeof Sharp> {
  return (loading ??= load());
}

/** Upright, no larger than the limit, and with none of the file's metadata. */
export async function toWebp(file: Uint8Array): Promise<Buffer> {
  const webp = await oneAtATime(convert, file);
  // A larger one would be exported, and then not imported.
  if (webp.length > LIMITS.pictureBytes) throw new RequestError('picture_too_large');
  return webp;
}

async function encode(file: Uint8Array, failOn: 'error' | 'warning'): Promise<Buffer> {
  const sharp = await loadConverter();
  const options = { animated: true, failOn, limitInputPixels: LIMITS.picturePixels };
  const { pages = 1 } = await sharp(file, options).metadata();
  // The converter cannot turn an animation, so that is stored as its frames were drawn.
  return sharp(file, { ...options, autoOrient: pages === 1 })
    .resize(LIMITS.pictureSide, LIMITS.pictureSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 82, effort: 2 })
    .timeout({ seconds: SECONDS })
    .toBuffer();
}

async function convert(file: Uint8Array): Promise<Buffer> {
  try {
    return await encode(file, 'error').catch((error: unknown) => {
      if (!String(error).includes('premature end of JPEG')) throw error;
      // Some cameras leave out the end marker. A JPEG that lacks more than that still raises a warning.
      return encode(Buffer.concat([file, JPEG_END]), 'warning');
    });
  } catch (error) {
    throw new RequestError(/pixel limit|timeout/.test(String(error)) ? 'picture_too_large' : 'not_a_picture');
  }
}

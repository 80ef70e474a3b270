import sharp from 'sharp';
import { expect, test } from 'vitest';
import { toWebp } from './to-webp';

test('pictures that are converted together never get in each other’s way', async () => {
  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const results = await Promise.allSettled(Array.from({ length: 500 }, () => toWebp(png)));
  expect(results.filter(({ status }) => status === 'rejected')).toEqual([]);
});

test('a JPEG that lacks only its end marker is stored, and one that is cut off is not', async () => {
  const pixels = Buffer.from(Array.from({ length: 64 * 48 }, (_, index) => (index * 7919) % 251));
  const jpeg = await sharp(pixels, { raw: { width: 64, height: 48, channels: 1 } })
    .jpeg()
    .toBuffer();
  expect(await toWebp(jpeg.subarray(0, -2))).toEqual(await toWebp(jpeg));
  await expect(toWebp(jpeg.subarray(0, jpeg.length / 2))).rejects.toMatchObject({ status: 415 });
});

test('an animation with an orientation keeps its frames', async () => {
  const frame = (background) =>
    sharp({ create: { width: 8, height: 4, channels: 3, background } })
      .png()
      .toBuffer();
  const frames = await Promise.all(['red', 'blue'].map(frame));
  const file = await sharp(frames, { join: { animated: true } })
    .withMetadata({ orientation: 6 })
    .webp()
    .toBuffer();
  expect(await sharp(await toWebp(file)).metadata()).toMatchObject({ pages: 2, width: 8, height: 4 });
});

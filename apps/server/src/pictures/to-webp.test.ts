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

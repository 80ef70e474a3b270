import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonChunks, jsonPieces } from './json';

test('the pieces are what JSON.stringify gives', () => {
  const withGaps = fc
    .jsonValue()
    .map((value) => ({ gone: undefined, view: { list: [undefined, value], value } }));
  fc.assert(fc.property(withGaps, (value) => [...jsonPieces(value)].join('') === JSON.stringify(value)));
});

test('a large view comes in several chunks, with no character cut in two', async () => {
  const view = { cards: Object.fromEntries(Array.from({ length: 300 }, (_, n) => [n, '🐉'.repeat(500)])) };
  const chunks: Buffer[] = [];
  for await (const chunk of jsonChunks({ view })) chunks.push(chunk);
  expect(chunks.length).toBeGreaterThan(2);
  expect(JSON.parse(chunks.join(''))).toEqual({ view });
});

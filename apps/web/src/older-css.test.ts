import { expect, test } from 'vitest';
import { lowered } from '../older-css';

test.each([
  ['color-mix(in srgb, var(--a) 14%, var(--b, red))', 'var(--b, red)'],
  ['0 0 1em color-mix(in srgb, var(--a) 55%, transparent)', '0 0 1em var(--a)'],
  ['color-mix(in srgb, red, color-mix(in srgb, blue, white 10%) 80%)', 'blue'],
  ['min(2cqw, 2.4dvh)', 'min(2cqw, 2.4vh)'],
])('%s stands in as %s', (value, standIn) => {
  expect(lowered(value)).toBe(standIn);
});

test('what the overlay draws uses no styles that Chromium 103 lacks and the build cannot replace', () => {
  const sources = import.meta.glob(
    './lib/{show,ui/art,ui/emblems,games/*/stage,play/tournament,pages/overlay}/**/*.svelte',
    { query: '?raw', import: 'default', eager: true },
  );
  const lacking = /^\s*(translate|rotate|scale):|style:(translate|rotate|scale)\b|\bsubgrid\b|:has\(/m;
  expect(Object.keys(sources)).toContain('./lib/show/stage/drama/CutIn.svelte');
  expect(Object.keys(sources).filter((file) => lacking.test(sources[file]))).toEqual([]);
});

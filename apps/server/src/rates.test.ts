import { expect, test } from 'vitest';
import { rateLimit } from './rates';

test('each key has its burst, and earns it back at the rate', () => {
  let now = 1_000_000;
  const may = rateLimit({ burst: 3, perSecond: 2 }, () => now);
  const allowed = (key) => Array.from({ length: 10 }, () => may(key)).filter(Boolean).length;
  expect([allowed('a'), allowed('a'), allowed('b')]).toEqual([3, 0, 3]);
  now += 1000;
  expect(allowed('a')).toBe(2);
  now += 60_000;
  expect(allowed('a')).toBe(3);
});

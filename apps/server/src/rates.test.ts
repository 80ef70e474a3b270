import { expect, onTestFinished, test, vi } from 'vitest';
import { oncePerSecond, rateLimit } from './rates';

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

test('a stream of touches is flushed once a second, and its last touch is not lost', () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const times: number[] = [];
  const touch = oncePerSecond(() => times.push(Date.now()));
  for (let step = 0; step < 150; step++) {
    touch('room');
    vi.advanceTimersByTime(10);
  }
  vi.runAllTimers();
  expect(times).toEqual([20, 1020, 2020]);
});

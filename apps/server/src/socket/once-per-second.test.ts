import { expect, onTestFinished, test, vi } from 'vitest';
import { oncePerSecond } from './once-per-second';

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

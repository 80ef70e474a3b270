import { beforeEach, expect, test, vi } from 'vitest';
import { CastTable } from '$testing/tables';
import { Feed } from './feed.svelte';

function watching(dramatic = true) {
  const table = new CastTable();
  table.duel();
  const feed = new Feed(() => dramatic);
  feed.reset(table.viewOf(null));
  const shown = [];
  const stop = feed.on(({ type }) => shown.push(type));
  const roll = (id, face) => table.roll(id, 'cardGames', face).forEach((event) => feed.push(event));
  return { table, feed, shown, stop, roll };
}

beforeEach(() => void vi.useFakeTimers());

test('a roll and all that follows wait until its die lands', async () => {
  const { table, feed, shown, roll } = watching();
  const before = feed.view;
  roll(table.vesper, 9);
  const still = vi.fn();
  void feed.still().then(still);
  await Promise.resolve();
  expect([feed.rolling?.dice, feed.view, shown, still.mock.calls]).toEqual([[9], before, [], []]);

  await vi.runAllTimersAsync();
  expect([feed.rolling, shown]).toEqual([null, ['roll.made', 'opening.rolled']]);
  expect(feed.view).toEqual(table.viewOf(null));
  expect(still).toHaveBeenCalled();
});

test('a second roll lands the first at once', () => {
  const { table, feed, shown, roll } = watching();
  roll(table.vesper, 9);
  roll(table.rook, 8);
  expect([feed.rolling?.dice, shown]).toEqual([[8], ['roll.made', 'opening.rolled']]);
});

test('a snapshot drops the die in the air, and frees whoever waits for it', async () => {
  const { table, feed, shown, roll } = watching();
  roll(table.vesper, 9);
  const still = feed.still();
  feed.reset(table.viewOf(null));
  await still;
  vi.runAllTimers();
  expect([feed.rolling, shown]).toEqual([null, []]);
  expect(feed.view).toEqual(table.viewOf(null));
});

test('without drama each event shows at once, to those who still listen', () => {
  const { table, feed, shown, stop, roll } = watching(false);
  roll(table.vesper, 9);
  stop();
  roll(table.rook, 8);
  expect(shown).toEqual(['roll.made', 'opening.rolled']);
  expect(feed.view).toEqual(table.viewOf(null));
});

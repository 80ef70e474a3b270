import { beforeEach, expect, test, vi } from 'vitest';
import { TwoDuelsTable } from '$testing/duels';
import { CastTable, STAKES } from '$testing/tables';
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

test("a turn's line is up before its die is thrown, and its result only once that has landed", () => {
  const { table, feed, roll } = watching();
  roll(table.vesper, 9);
  roll(table.rook, 8);
  vi.runAllTimers();
  const move = { type: 'roll.make', characterId: table.vesper, stat: 'cardGames', narration: 'Rise!' };
  table.send(table.ann, move, 9).forEach((event) => feed.push(event));
  const beat = () => [feed.dialogue.line.text, feed.telling, !!feed.rolling, feed.duel.boxes[table.vesper]];
  expect(beat()).toEqual(['Rise!', true, true, 1]);
  vi.advanceTimersToNextTimer();
  expect(beat()).toEqual(['Rise!', false, true, 1]);
  vi.runAllTimers();
  expect(beat()).toEqual(['Rise!', false, false, 2]);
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

function amongDuels(seat = () => null) {
  const table = new TwoDuelsTable();
  const feed = new Feed(() => true);
  feed.reset(table.viewOf(seat(table)), [], seat(table));
  const play = (events) => events.forEach((event) => feed.push(event));
  return { table, feed, play, roll: (id, face) => play(table.roll(id, 'cardGames', face)) };
}

test("D11: a duelist's stage is their own duel, and everyone else's the main stage or their pick", () => {
  const duelist = amongDuels(({ cy }) => cy);
  expect(duelist.feed.duel.id).toBe(duelist.table.side);

  const { table, feed } = amongDuels();
  expect(feed.duel.id).toBe(table.main);
  feed.pick(table.side);
  expect(feed.duel.id).toBe(table.side);
  feed.pick('scene');
  expect([feed.showing, feed.duel]).toEqual(['scene', null]);
  feed.pick(table.main);
  expect(feed.picked).toBe(null);
});

test("D11: another duel's roll does not tumble, and neither delays nor cuts short the watched die", () => {
  const { table, feed, roll } = amongDuels();
  roll(table.moth, 9);
  expect(feed.rolling).toBe(null);
  expect(feed.isElsewhere(feed.recent.at(-1))).toBe(true);
  expect(feed.recent.at(-1).type).toBe('opening.rolled');

  roll(table.vesper, 7);
  vi.advanceTimersByTime(700);
  roll(table.wren, 8);
  expect(feed.rolling.dice).toEqual([7]);
  vi.advanceTimersByTime(100);
  expect([feed.rolling, feed.view]).toEqual([null, table.viewOf(null)]);
});

test("a conflict rolled beside the watched duel leaves the duelists' die in the air", () => {
  const { table, feed, play, roll } = amongDuels();
  play(table.send(table.cy, { type: 'duel.concede', characterId: table.wren }));
  play(table.send(table.gm, { type: 'conflict.open', characterId: table.wren, stakes: STAKES }));
  roll(table.vesper, 7);
  roll(table.wren, 9);
  expect(feed.rolling.dice).toEqual([7]);
});

test('a duelist who looks at another duel is brought back for their turn', () => {
  const { table, feed, roll } = amongDuels(({ cy }) => cy);
  roll(table.wren, 9);
  feed.pick(table.main);
  roll(table.vesper, 9);
  vi.runAllTimers();
  expect(feed.showing).toBe(table.main);
  roll(table.moth, 8);
  expect(feed.showing).toBe(table.side);
});

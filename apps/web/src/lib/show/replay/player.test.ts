import { reelOf } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import { CastTable } from '$testing/tables';
import { Player } from './player.svelte';

function replayed() {
  vi.useFakeTimers();
  const table = new CastTable();
  const [{ seq }] = table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  return { table, player: new Player(reelOf(table.viewOf(null), table.logOf(null), seq)) };
}

test('a replay plays to the end of its duel and stops, and then plays from the start', async () => {
  const { table, player } = replayed();
  player.play();
  await vi.runAllTimersAsync();
  expect([player.index, player.playing]).toEqual([player.last, false]);
  expect(player.feed.view.duel).toEqual(table.view.duel);
  player.play();
  expect([player.index, player.feed.view.duel.phase]).toEqual([0, 'opening']);
});

test('a pause holds, and a seek shows what stepping there would', async () => {
  const { player } = replayed();
  player.play();
  player.pause();
  await vi.runAllTimersAsync();
  expect(player.index).toBe(0);
  player.forward();
  player.forward();
  const stepped = [player.feed.view, player.log.shown];
  player.seek(99);
  player.seek(2);
  expect([player.feed.view, player.log.shown]).toEqual(stepped);
});

import { expect, test } from 'vitest';
import Stage from '$lib/show/stage/Stage.svelte';
import { settle } from '$testing/controls';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import { servePast } from '$testing/replays';
import { CastTable } from '$testing/tables';
import ChanceDialog from './ChanceDialog.svelte';

test.each([
  ['childrens-card-games', 'It counts reroll boxes'],
  ['shadows-and-friendship', 'It counts plot armor'],
])('in %s the chance says that it is exact, and what it assumes', async (ruleset, assumes) => {
  const table = new CastTable(ruleset);
  table.duel();
  servePast(table, null);
  (await TestPage.open(table, null)).show(ChanceDialog, { duel: table.view.duel, onclose() {} });
  const { textContent } = document.querySelector('[role=dialog]');
  expect(textContent).toContain(assumes);
  expect(textContent).toContain('Exact, from public facts');
});

test("a side duel has its own bar and chart, and they agree after the GM changes a duelist's number", async () => {
  const table = new TwoDuelsTable();
  table.roll(table.moth, 'cardGames', 10);
  table.roll(table.wren, 'cardGames', 6);
  servePast(table, table.cy);
  const page = await TestPage.open(table, table.cy);
  const stage = page.show(Stage, { feed: page.room.feed, roomId: 'room' });
  page.show(ChanceDialog, { duel: table.view.sideDuels[table.side], onclose() {} });
  const bar = () => stage.querySelector('.meter').getAttribute('aria-label').match(/\d+%/g);
  const rows = () => [...document.querySelectorAll('tbody tr')].map((row) => row.textContent);
  await expect.poll(rows).toHaveLength(2);
  const before = bar();

  table.send(table.gm, { type: 'character.edit', characterId: table.moth, sheet: { number: 2 } });
  page.catchUp();
  await settle();
  await expect.poll(bar).not.toEqual(before);
  await expect.poll(() => rows().slice(2)).toEqual([`During turn 1${bar().join('')}`]);
});

import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import TabTitle from './TabTitle.svelte';

function setVisibility(state) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state);
  document.dispatchEvent(new Event('visibilitychange'));
  flushSync();
}

test("a hidden tab's title says when it is your turn", async () => {
  const table = new CastTable();
  table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  const bob = await TestPage.open(table, table.bob);
  bob.show(TabTitle);
  setVisibility('hidden');
  expect(document.title).toBe('Test table · Plot Armor');
  table.roll(table.vesper, 'cardGames', 10);
  bob.catchUp();
  expect(document.title).toBe('▶ Your turn · Test table · Plot Armor');
  setVisibility('visible');
  expect(document.title).toBe('Test table · Plot Armor');
});

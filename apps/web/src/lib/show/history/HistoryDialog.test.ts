import { expect, test } from 'vitest';
import { press } from '$testing/dialog';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import { servePast } from '$testing/replays';
import HistoryDialog from './HistoryDialog.svelte';

test('the history has side duels and episodes to replay, and a recap of what is still to be decided', async () => {
  const table = new TwoDuelsTable();
  const { seq } = table.view.sideDuels[table.side];
  table.send(table.gm, { type: 'episode.end' });
  table.send(table.gm, { type: 'episode.end' });
  table.send(table.cy, { type: 'duel.concede', characterId: table.wren });
  servePast(table, table.ann);
  (await TestPage.open(table, table.ann)).show(HistoryDialog, { onclose() {} });
  const dialog = document.querySelector('[role=dialog]');
  const replays = () => [...dialog.querySelectorAll('li a')].map((link) => link.getAttribute('href'));
  await expect.poll(replays).toEqual([`/r/room/replay/${seq}`]);
  await press('Episodes', dialog);
  await expect.poll(replays).toEqual([3, 2, 1].map((number) => `/r/room/episode/1/${number}`));
  await press('Previously', dialog);
  await expect
    .poll(() => dialog.textContent.match(/To be continued: \w+ vs \w+/g))
    .toEqual(['To be continued: Vesper vs Rook', 'To be continued: Moth vs Wren']);
});

import { runningDuels } from '@plot-armor/referee';
import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { expect, test } from 'vitest';
import CorrectionsDialog from '$lib/play/corrections/CorrectionsDialog.svelte';
import { choose, dialogText, fill, group, press, tick } from '$testing/dialog';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import DirectDuel from './DirectDuel.svelte';

function inTurns() {
  const table = new TwoDuelsTable();
  for (const [index, id] of [table.vesper, table.rook, table.moth, table.wren].entries())
    table.roll(id, 'cardGames', 10 - index);
  return table;
}

test("D11: the GM's controls act on a side duel, and leave the main stage's alone", async () => {
  const table = inTurns();
  const main = table.view.duel;
  const page = await TestPage.open(table, table.gm);
  const screen = page.show(DirectDuel, { duel: table.view.sideDuels[table.side] });
  await choose('Direct', 'Call Card Games', screen);
  await choose('Direct', 'Raise the stakes', screen);
  expect(dialogText()).toContain('Moth vs Wren');
  fill('If Moth wins', 'The shop too');
  await press('Raise the stakes');

  page.room.feed.pick(table.side);
  page.show(CorrectionsDialog, { parts: {}, onclose() {} });
  tick('2', group("Wren's Advantage boxes"));
  await press('Make the correction');
  expect(table.view.sideDuels[table.side]).toMatchObject({
    raises: [{ win: 'The shop too' }],
    boxes: { [table.wren]: 2 },
  });
  expect(table.log.find(({ event }) => event.type === 'stat.called').event.inDuel).toBe(table.side);
  expect(table.view.duel).toEqual(main);
});

test('"Call the duel off" stays with its duel when another takes the stage', async () => {
  const table = inTurns();
  const stage = new SvelteMap([['duel', table.view.sideDuels[table.side]]]);
  const screen = (await TestPage.open(table, table.gm)).show(DirectDuel, {
    get duel() {
      return stage.get('duel');
    },
  });
  await choose('Direct', 'Call the duel off', screen);
  stage.set('duel', table.view.duel);
  flushSync();
  await press('Call the duel off');
  expect(runningDuels(table.view).map(({ id }) => id)).toEqual([table.main]);
});

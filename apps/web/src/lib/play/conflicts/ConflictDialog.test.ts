import { expect, test } from 'vitest';
import { choose, fill, group, notesAt, press, select, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import ConflictActions from './ConflictActions.svelte';
import ConflictDialog from './ConflictDialog.svelte';

async function open(table) {
  const page = await TestPage.open(table, table.gm);
  page.show(ConflictDialog, { onclose() {} });
  return page;
}

test('T7: an opposed contest is opened sealed, its envelope opened, and it is withdrawn', async () => {
  const table = new CastTable();
  const page = await open(table);
  tick('One against another');
  select('Who rolls', 'Rook');
  fill('If Rook wins', STAKES.win);
  fill('If Vesper wins', STAKES.lose);
  tick('Seal the stakes');
  await press('Set the stakes');
  const [conflict] = Object.values(table.view.contests);
  expect(conflict).toMatchObject({ kind: 'opposed', characters: [table.rook, table.vesper], stakes: null });

  const card = page.show(ConflictActions, { conflict });
  await choose('The contest of Rook and Vesper', 'Open the envelope', card);
  expect(table.view.contests[conflict.id].stakes).toEqual(STAKES);
  await choose('The contest of Rook and Vesper', 'Withdraw', card);
  expect(table.view.contests).toEqual({});
});

test('T8: a group is picked, and whoever is not free is named at the field', async () => {
  const table = new CastTable('shadows-and-friendship');
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes: STAKES });
  await open(table);
  select('Who rolls', 'Moth');
  expect(notesAt('Who rolls')).toBe('Moth is in a conflict or a contest.');
  tick('A group');
  fill('If they win', STAKES.win);
  fill('If they lose', STAKES.lose);
  await press('Set the stakes');
  expect(group('Who rolls').querySelector('[role=alert]').textContent).toContain('at least 2');
  await press('All the players');
  await press('Set the stakes');
  expect(Object.values(table.view.contests)).toMatchObject([
    { kind: 'group', characters: [table.vesper, table.rook] },
  ]);
});

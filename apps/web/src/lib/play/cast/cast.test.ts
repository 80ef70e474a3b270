import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test, vi } from 'vitest';
import { buttonsOf } from '$testing/controls';
import { dialog, press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import CastDialog from './CastDialog.svelte';
import Faces from './Faces.svelte';

async function castOf(page) {
  page.show(CastDialog, { onclose() {} });
  await vi.dynamicImportSettled();
  return dialog();
}

const names = (list) => [...list.querySelectorAll('b')].map(({ textContent }) => textContent);

test("the cast lists the players' characters, then who is in the scene, and sets the rest of many apart", async () => {
  const table = new CastTable();
  const create = (seat, name) =>
    table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet({ name }) });
  table.send(table.gm, { type: 'character.place', characterId: create(table.gm, 'Usher'), present: true });
  create(table.ann, 'Pip');
  const page = await TestPage.open(table, table.bob);
  const cast = await castOf(page);
  expect(names(cast.querySelector('ul'))).toEqual(['Vesper', 'Rook', 'Pip', 'Usher', 'Moth']);
  for (const name of ['Guard', 'Cook']) create(table.gm, name);
  page.catchUp();
  expect(names(cast.querySelector('ul'))).toEqual(['Vesper', 'Rook', 'Pip', 'Usher']);
  expect(names(cast.querySelectorAll('ul')[1])).toEqual(['Moth', 'Guard', 'Cook']);
});

test('T10: only the GM puts an NPC on autopilot, and takes it back', async () => {
  const table = new CastTable();
  const players = await castOf(await TestPage.open(table, table.ann));
  const cast = await castOf(await TestPage.open(table, table.gm));
  await vi.dynamicImportSettled();
  expect([players, cast].map((panel) => buttonsOf(panel, 'Autopilot').length)).toEqual([0, 1]);
  await press('Autopilot for Moth', cast);
  expect(table.view.autopilot).toEqual({ [table.moth]: true });
  await press('Autopilot for Moth', cast);
  expect(table.view.autopilot).toEqual({});
});

test("the row of faces starts with the viewer's own, and in a duel keeps to the duelists", async () => {
  const table = new CastTable();
  const page = await TestPage.open(table, table.bob);
  const row = page.show(Faces);
  const faces = () => buttonsOf(row, 'Sheet of').map((face) => face.getAttribute('aria-label').slice(9));
  expect(faces()).toEqual(['Rook', 'Vesper', 'Moth']);
  table.duel();
  page.catchUp();
  expect([faces(), row.querySelector('.more').textContent]).toEqual([['Rook', 'Vesper'], '+1']);
});

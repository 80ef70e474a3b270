import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test, vi } from 'vitest';
import { buttonsOf, press } from '$testing/controls';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import CastPanel from './CastPanel.svelte';

const names = (list) => [...list.querySelectorAll('b')].map(({ textContent }) => textContent);

test("the cast lists the players' characters, then who is in the scene, and folds the rest of many", async () => {
  const table = new CastTable();
  const create = (seat, name) =>
    table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet({ name }) });
  table.send(table.gm, { type: 'character.place', characterId: create(table.gm, 'Usher'), present: true });
  create(table.ann, 'Pip');
  const page = await TestPage.open(table, table.bob);
  const cast = page.show(CastPanel);
  expect(names(cast.querySelector('ul'))).toEqual(['Vesper', 'Rook', 'Pip', 'Usher', 'Moth']);
  for (const name of ['Guard', 'Cook']) create(table.gm, name);
  page.catchUp();
  expect(names(cast.querySelector('ul'))).toEqual(['Vesper', 'Rook', 'Pip', 'Usher']);
  expect(names(cast.querySelector('details:not([open])'))).toEqual(['Moth', 'Guard', 'Cook']);
});

test('T10: only the GM puts an NPC on autopilot, and takes it back', async () => {
  const table = new CastTable();
  const players = (await TestPage.open(table, table.ann)).show(CastPanel);
  const cast = (await TestPage.open(table, table.gm)).show(CastPanel);
  await vi.dynamicImportSettled();
  expect([players, cast].map((panel) => buttonsOf(panel, 'Autopilot').length)).toEqual([0, 1]);
  await press(cast, 'Autopilot for Moth');
  expect(table.view.autopilot).toEqual({ [table.moth]: true });
  await press(cast, 'Autopilot for Moth');
  expect(table.view.autopilot).toEqual({});
});

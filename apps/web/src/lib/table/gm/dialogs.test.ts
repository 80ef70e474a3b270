import { settingsOf } from '@plot-armor/referee';
import { nextUndo } from '@plot-armor/referee/server';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { dialogText, field, fill, press, tick } from '$testing/dialog';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import SceneDialog from '../time/SceneDialog.svelte';
import SettingsDialog from './SettingsDialog.svelte';
import UndoDialog from './UndoDialog.svelte';

async function open(table, Shown) {
  const page = await TestPage.open(table, table.gm);
  page.show(Shown, { parts: {}, onclose() {} });
  await vi.dynamicImportSettled();
  return page;
}

function serveUndoable(table) {
  return vi.spyOn(api, 'undoable').mockImplementation(async (_, duelId) => {
    const seqs = nextUndo(table.state, duelId)?.seqs ?? [];
    return { ok: true, value: { events: table.logOf(null).filter(({ seq }) => seqs.includes(seq)) } };
  });
}

test('Undo takes back nothing but what it showed', async () => {
  const table = new TwoDuelsTable();
  serveUndoable(table);
  table.roll(table.vesper, 'cardGames', 10);
  await open(table, UndoDialog);
  table.roll(table.rook, 'cardGames', 6);
  const { seq } = table.state;
  await press('Undo this');
  expect([table.state.seq, dialogText()]).toEqual([seq, expect.stringContaining('undo_stale')]);
});

test("D11: Undo offers the last action of the duel on the GM's stage, or the room's", async () => {
  const table = new TwoDuelsTable();
  const asked = serveUndoable(table);
  table.roll(table.vesper, 'cardGames', 10);
  table.roll(table.moth, 'cardGames', 10);
  const opened = () =>
    [table.view.duel, table.view.sideDuels[table.side]].map(({ opening }) => Object.keys(opening));
  await open(table, UndoDialog);
  expect(field('Vesper vs Rook').checked).toBe(true);
  await press('Undo this');
  expect([asked.mock.lastCall[1], opened()]).toEqual([table.main, [[], [table.moth]]]);
  tick('The whole table');
  await vi.dynamicImportSettled();
  await press('Undo this');
  expect([asked.mock.lastCall[1], opened()]).toEqual([undefined, [[], []]]);
});

test('D7, D11: settings change while duels run, and those duels keep their house rules', async () => {
  const table = new TwoDuelsTable();
  await open(table, SettingsDialog);
  expect(dialogText()).toContain('Changes hold for new duels');
  tick('Life points follow');
  tick('4');
  await press('Save');
  expect(table.view.settings).toMatchObject({ lifeFollows: true, track: 4 });
  expect(settingsOf(table.view, table.view.duel).track).toBe(5);
});

test('a scene’s title that was cancelled does not come back', async () => {
  const table = new TwoDuelsTable();
  const page = await open(table, SceneDialog);
  fill('Title of Scene 1', 'The butler did it');
  await press('Cancel');
  page.close();
  await open(table, SceneDialog);
  expect(field('Title of Scene 1').value).toBe('');
});

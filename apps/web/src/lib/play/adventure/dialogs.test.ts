import { TestTable } from '@plot-armor/referee/testing';
import { rulesets } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { seatAt } from '$lib/room/seats';
import { dialogText, field, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import LoadDialog from './LoadDialog.svelte';
import NextTableDialog from './NextTableDialog.svelte';
import { pilotAddress } from './pilots';

const [ruleset] = rulesets;
const SEAT = { seatId: 'ann', token: 'anns-token', name: 'Ann' };
const MADE = {
  roomId: 'next',
  seatId: 'gm',
  token: 'gms-token',
  title: 'Two',
  ruleset,
  name: 'GM',
  seats: [SEAT],
};
const OFFLINE = { ok: false, status: 0, error: { code: 'offline', message: 'No answer' } };

async function open(table) {
  vi.spyOn(api, 'call').mockResolvedValue(OFFLINE as never);
  (await TestPage.open(table, table.gm)).show(NextTableDialog, { onclose() {} });
  await vi.dynamicImportSettled();
}

test('a new table is asked for again with the same secret, and its links are shown and its seat kept', async () => {
  await open(new TestTable(ruleset));
  const asked = vi
    .spyOn(api, 'nextTable')
    .mockResolvedValueOnce(OFFLINE as never)
    .mockResolvedValueOnce({ ok: true, value: MADE } as never);
  tick('The same players');
  expect(field('Their characters').checked).toBe(false);
  tick('Their characters');
  tick('Pictures');
  await press('Open the new table');
  expect(dialogText()).toContain('No answer');
  await press('Open the new table');
  const [first, second] = asked.mock.calls.map(([, body]) => body);
  expect(first.parts).toEqual(['players', 'characters', 'npcs', 'handouts', 'runSheet', 'settings']);
  expect(second).toEqual(first);
  expect(field('Link for Ann').value).toMatch(/\/r\/next\?openExternalBrowser=1#token=anns-token$/);
  expect(seatAt('next')).toMatchObject({ token: 'gms-token', gm: true });
});

test('T9: a host is offered only what is theirs to take', async () => {
  await open(new TestTable(ruleset, 'seed', false));
  expect(dialogText()).toContain('Your own characters');
  expect(dialogText()).not.toMatch(/The same players|run sheet/);
});

test('for other players, a private handout is listed and left unticked, and any one thing can stay behind', async () => {
  const table = new TestTable(ruleset);
  const [letter, map] = ['Letter', 'Map'].map((title) =>
    table.make(table.gm, { type: 'handout.write', title }),
  );
  table.send(table.gm, { type: 'handout.reveal', handoutId: letter, to: [table.ann] });
  await open(table);
  const asked = vi.spyOn(api, 'nextTable').mockResolvedValue(OFFLINE as never);
  expect((await vi.waitFor(() => field('Letter'), 30_000)).checked).toBe(true);
  tick('The same players');
  expect([field('Letter').checked, field('Map').checked]).toEqual([false, true]);
  tick('Letter');
  tick('Map');
  await press('Open the new table');
  expect(asked.mock.calls[0][1]).toMatchObject({ include: [letter], exclude: [map] });
});

test('Esc does not throw away the links of a new table', async () => {
  await open(new TestTable(ruleset));
  vi.spyOn(api, 'nextTable').mockResolvedValue({ ok: true, value: MADE } as never);
  await press('Open the new table');
  await press('Close');
  document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
  await vi.dynamicImportSettled();
  expect(dialogText()).toContain('shown only this once');
  expect(field('Link for Ann').value).toContain('anns-token');
});

test('the pilot brings its house rules only with that box ticked', async () => {
  const table = new TestTable(ruleset);
  (await TestPage.open(table, table.gm)).show(LoadDialog, { onclose() {} });
  await vi.dynamicImportSettled();
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('{}'));
  const asked = vi.spyOn(api, 'loadAdventure').mockResolvedValue(OFFLINE as never);
  tick('Use its settings');
  await press('Load the pilot episode');
  await vi.waitFor(() => expect(asked.mock.calls[0][2].settings).toBe('false'));
});

test('a language with no pilot of its own gets the English one', () => {
  expect(pilotAddress(ruleset, 'zh-TW')).toMatch(/zh-TW/);
  expect(pilotAddress(ruleset, 'ja')).toMatch(/childrens-card-games\/en\.json/);
});

import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import LogPanel from './LogPanel.svelte';

async function read(table, seat = table.ann) {
  const page = await TestPage.open(table, seat);
  const panel = page.show(LogPanel, {
    log: page.room.log,
    get view() {
      return page.room.view;
    },
  });
  const text = () => (page.catchUp(), panel.querySelector('ol').textContent);
  return { panel, text };
}

test('bookkeeping is folded away until asked for, and one duel needs no names or choice', async () => {
  const table = new CastTable();
  const { panel, text } = await read(table);
  table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  table.roll(table.vesper, 'cardGames', 9);
  expect(text()).not.toMatch(/Advantage|Vesper vs Rook/);
  expect(panel.querySelector('select')).toBeNull();
  vi.spyOn(api, 'log').mockResolvedValue({ ok: true, value: { events: [] } });
  panel.querySelector('[data-search]').click();
  flushSync();
  panel.querySelector('[aria-pressed]').click();
  expect(text()).toContain('Advantage: 2–0');
});

test("a player's name is on the line of their character's words", async () => {
  const table = new CastTable();
  table.send(table.ann, { type: 'chat.send', text: 'Draw!', as: table.vesper });
  const line = (await read(table)).panel.querySelector('li:last-child');
  expect([...line.querySelectorAll('p > *, .tag')].map(({ textContent }) => textContent)).toEqual([
    'Vesper',
    'Ann',
  ]);
});

test('with two duels each line names its own, and the log narrows to one without losing a whisper', async () => {
  const table = new CastTable();
  const wren = table.make(table.gm, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Wren' }),
  });
  table.duel();
  table.send(table.gm, { type: 'duel.start', duelists: [table.moth, wren], stakes: STAKES, alongside: true });
  const { panel, text } = await read(table);
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.moth, 'cardGames', 9);
  table.send(table.bob, { type: 'chat.send', text: 'Pizza' });
  table.send(table.bob, { type: 'chat.send', text: 'Psst', to: [table.ann] });
  expect(text()).toMatch(/Vesper vs Rook\s*Vesper .*Moth vs Wren\s*Moth /s);

  await vi.dynamicImportSettled();
  const select = panel.querySelector('select');
  const option = [...select.options].find(({ textContent }) => textContent === 'Moth vs Wren');
  // The test's DOM does not find a selected option by `:checked`, which is how the binding reads it.
  select.querySelector = () => option;
  select.dispatchEvent(new Event('change', { bubbles: true }));
  flushSync();
  expect(text()).toMatch(/Moth challenges Wren.*Psst/s);
  expect(text()).not.toMatch(/Vesper (opens|challenges)|Pizza/);
});

test('hidden words are blanked and their rolls stay, live and after a reload', async () => {
  const table = new CastTable();
  table.duel();
  const live = await read(table);
  const events = [
    ...table.send(
      table.ann,
      { type: 'roll.make', characterId: table.vesper, stat: 'cardGames', narration: 'Rude' },
      9,
    ),
    ...table.send(table.ann, { type: 'dice.roll', notation: '2d6 Ruder' }),
  ];
  expect(live.text()).toMatch(/Rude.*Ruder/s);
  for (const { type, seq } of events)
    if (type === 'roll.made' || type === 'dice.rolled') table.send(table.gm, { type: 'chat.hide', seq });
  expect(live.text()).toMatch(/Vesper.*words hidden by the GM.*Ann rolls 2d6.*words hidden by the GM/s);
  expect(live.text()).not.toContain('Rude');
  expect((await read(table)).text()).toBe(live.text());
});

test('a removed veil leaves the log', async () => {
  const table = new CastTable();
  const { text } = await read(table);
  const boundaryId = table.make(table.bob, { type: 'boundary.add', kind: 'veil', text: 'Spiders' });
  expect(text()).toContain('Spiders');
  table.send(table.gm, { type: 'boundary.remove', boundaryId });
  expect(text()).toContain('taken off the list');
  expect(text()).not.toMatch(/Spiders|hides a message/);
});

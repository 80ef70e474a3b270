import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { settle } from '$testing/controls';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import LogPanel from '../log/LogPanel.svelte';
import { excerptOf } from './hits.svelte';

const say = (table, text) => table.send(table.ann, { type: 'chat.send', text }).at(-1).seq;

/** A spectator's log with its search open, at a table whose first scene is 450 lines back. */
async function searching() {
  const table = new CastTable();
  say(table, 'Before');
  const dragon = say(table, '千麵之龍 wakes');
  say(table, 'After');
  table.send(table.gm, { type: 'scene.end' });
  table.chat(450);
  const answer = (events) => ({ ok: true, value: { events } });
  vi.spyOn(api, 'log').mockImplementation(async (_, { after, before = Infinity, limit = 500, types }) => {
    const events = table
      .logOf(null)
      .filter(({ seq, type }) => seq > (after ?? 0) && seq < before && (!types || types === type));
    return answer(after === undefined ? events.slice(-limit) : events.slice(0, limit));
  });
  vi.spyOn(api, 'search').mockImplementation(async (_, { q }) =>
    answer(table.logOf(null).filter(({ text }) => text?.includes(q))),
  );
  const page = await TestPage.open(table, null);
  const panel = page.show(LogPanel, { log: page.room.log, view: page.room.view });
  async function press(words) {
    [...panel.querySelectorAll('button')].find(({ textContent }) => textContent.includes(words)).click();
    flushSync();
    await vi.dynamicImportSettled();
    await settle();
  }
  async function find(words) {
    const input = Object.assign(panel.querySelector('input'), { value: words });
    input.dispatchEvent(new Event('input', { bubbles: true }));
    input.form.dispatchEvent(new Event('submit', { bubbles: true }));
    await settle();
  }
  await press('Search and options');
  return {
    table,
    page,
    panel,
    dragon,
    press,
    find,
    lines: () => panel.querySelector('[role=log]').textContent,
  };
}

test('a hit opens among its own lines, and the present is kept meanwhile', async () => {
  const { table, page, panel, press, find, lines } = await searching();
  await find('之龍');
  expect(panel.querySelector('mark').textContent).toBe('之龍');
  await press('wakes');
  expect(panel.querySelector('[aria-current]').textContent).toContain('千麵之龍');
  say(table, 'Meanwhile');
  page.catchUp();
  expect(lines()).toMatch(/Before.*wakes.*After/s);
  expect(lines()).not.toMatch(/Line 450|Meanwhile/);
  await press('Latest');
  expect(lines()).toMatch(/Line 450.*Meanwhile/s);
});

test('reading on from a scene reaches the present with no line lost or doubled', async () => {
  const { table, page, panel, press } = await searching();
  await press('Scene 2');
  expect(panel.querySelector('[aria-current] p').lastChild.textContent).toMatch(/Line 1\D*$/);
  const last = say(table, 'Meanwhile');
  page.catchUp();
  const { log } = page.room;
  const all = table.logOf(null).map(({ seq }) => seq);
  while (log.hasNewer) {
    await log.newer();
    const shown = log.shown.map(({ seq }) => seq);
    expect(shown).toEqual(all.slice(all.indexOf(shown[0])).slice(0, shown.length));
  }
  expect(log.shown.at(-1).seq).toBe(last);
});

test('a hidden line leaves the results and the lines far back, and a snapshot keeps the place', async () => {
  const { table, page, panel, dragon, press, find, lines } = await searching();
  await find('wakes');
  await press('wakes');
  page.link.snapshot();
  await settle();
  expect(lines()).toMatch(/Before.*wakes.*After/s);
  table.send(table.gm, { type: 'chat.hide', seq: dragon });
  page.catchUp();
  await settle();
  expect(lines()).toMatch(/Before.*After/s);
  expect(panel.textContent).not.toContain('千麵之龍');
  expect(panel.querySelector('[role=status]').textContent).toContain('No line');
});

test('an excerpt finds the words as the server does, and is cut around them', () => {
  expect(excerptOf({ text: 'Ann rolls.', quote: `${'x'.repeat(99)} DON’T (go)` }, "don't (")).toEqual({
    before: `…${'x'.repeat(39)} `,
    found: 'DON’T (',
    after: 'go)',
  });
});

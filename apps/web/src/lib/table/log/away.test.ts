import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { keepBookmark } from '$lib/room/bookmark.svelte';
import { settle } from '$testing/controls';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import LogPanel from './LogPanel.svelte';
import { dayStarts, written } from './times';

async function visit(table) {
  vi.spyOn(api, 'log').mockImplementation(async (_, { before, limit }) => {
    const events = table.logOf(table.bob).filter(({ seq }) => seq < before);
    return { ok: true, value: { events: events.slice(-limit) } };
  });
  const page = await TestPage.open(table, table.bob);
  const panel = page.show(LogPanel, { log: page.room.log, view: page.room.view });
  page.make(() => keepBookmark(page.room));
  await settle();
  const firstNew = () => panel.querySelector('[data-unread] + li p')?.lastChild.textContent;
  return { page, panel, firstNew };
}

const say = (table, seat, text) => table.send(seat, { type: 'chat.send', text });

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
  flushSync();
}

test.each([2, 450])(
  'the log opens at the first of %i lines that came since the last visit',
  async (lines) => {
    const table = new CastTable();
    say(table, table.ann, 'Seen');
    const first = await visit(table);
    expect(first.firstNew()).toBeUndefined();
    first.page.close();
    table.chat(lines);
    const second = await visit(table);
    expect(second.firstNew()).toBe('Line 1');
    second.page.close();
    expect((await visit(table)).firstNew()).toBeUndefined();
  },
);

test('what came before the last line that a seat wrote on another device is not new', async () => {
  const table = new CastTable();
  (await visit(table)).page.close();
  table.chat(3);
  say(table, table.bob, 'From my phone');
  say(table, table.ann, 'Welcome back');
  expect((await visit(table)).firstNew()).toBe('Welcome back');
});

test.each([
  ['asleep', (ms) => vi.setSystemTime(Date.now() + ms)],
  ['with the clock set back', (ms) => vi.advanceTimersByTime(ms).setSystemTime(Date.now() - 2 * ms)],
])('a tab that was hidden for long %s gets a mark, and one hidden for a moment does not', async (_, pass) => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const table = new CastTable();
  const { page, firstNew } = await visit(table);
  for (const minutes of [1, 60]) {
    setHidden(true);
    say(table, table.ann, `After ${minutes}`);
    page.catchUp();
    pass(minutes * 60_000);
    setHidden(false);
    await settle();
    expect(firstNew()).toBe(minutes === 1 ? undefined : 'After 60');
  }
});

test("a line has its time, and a day starts at the reader's midnight, only where it has a line", async () => {
  const table = new CastTable();
  const [{ at }] = say(table, table.ann, 'Hello');
  const { panel } = await visit(table);
  expect(panel.querySelector('li:last-child time').textContent).toBe(written('time', at));

  vi.stubEnv('TZ', 'Asia/Taipei');
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-05T12:00Z') });
  const events = ['01T15:59', '01T16:00', '02T03:00', '03T03:00', '05T03:00'].map((time, seq) => ({
    seq,
    at: Date.parse(`2026-03-${time}Z`),
  }));
  expect(dayStarts(events, ({ seq }) => seq !== 3)).toEqual([0, 1, 4]);
  expect(dayStarts(events.slice(4), () => true)).toEqual([]);
});

import { flushSync } from 'svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { Dialogue } from './dialogue.svelte';
import { PAGE_WIDTH, pagesOf, widthOf } from './pages';

beforeEach(() => void vi.useFakeTimers());

const LONG = Array.from({ length: 60 }, (_, n) => `This is sentence ${n} of a very long speech.`).join(' ');

async function listen(table = new CastTable()) {
  const page = await TestPage.open(table, null);
  const dialogue = page.make(() => new Dialogue(() => page.room.feed));
  const up = () => dialogue.pages[dialogue.page];
  return {
    table,
    page,
    dialogue,
    up,
    say(text, more = {}) {
      const events = table.send(table.ann, { type: 'chat.send', as: table.vesper, text, ...more });
      page.catchUp();
      return events.at(-1).seq;
    },
    /** Every page that is up at some time in the next seconds. */
    watch(seconds) {
      const seen = new Set([up()]);
      for (let tick = 0; tick < seconds * 10; tick++) {
        vi.advanceTimersByTime(100);
        flushSync();
        seen.add(up());
      }
      return [...seen];
    },
  };
}

test('quick lines queue, each is shown in turn, and the last one stays', async () => {
  const { say, watch, up } = await listen();
  const lines = ['One', 'Two', 'Three', 'Four', 'Five'];
  for (const line of lines) say(line);
  expect(up()).toBe('One');
  expect(watch(10)).toEqual(lines);
  expect(watch(600)).toEqual(['Five']);
});

test('a line that has been read gives way at once', async () => {
  const { say, watch } = await listen();
  say('One');
  watch(5);
  say('Two');
  expect(watch(0.1).at(-1)).toBe('Two');
});

test('whispers, table talk and lines out of character never come up', async () => {
  const { table, say, watch } = await listen();
  say('Aloud');
  say('Psst', { to: [table.bob] });
  say('Pizza?', { table: true });
  say('gg', { as: undefined });
  expect(watch(10)).toEqual(['Aloud']);
});

test('a long line pages through all of its words', async () => {
  const { say, watch } = await listen();
  say(LONG);
  expect(watch(200).join(' ')).toBe(LONG);
});

test.each([
  ['a flood', Array.from({ length: 40 }, (_, n) => `Line ${n}`)],
  ['long speeches', [LONG, LONG, LONG]],
  ['a speech of six pages', [LONG.slice(0, 850)]],
])('after %s the newest line is up within twenty seconds', async (_, lines) => {
  const { say, watch } = await listen();
  for (const line of [...lines, 'The newest']) say(line);
  expect(watch(20).at(-1)).toBe('The newest');
});

test('a reader who turns a page keeps it, and can go back to the first', async () => {
  const { say, watch, dialogue } = await listen();
  say(LONG.slice(0, 400));
  dialogue.turn();
  expect(watch(60)).toEqual([dialogue.pages[1]]);
  dialogue.turn();
  dialogue.turn();
  expect(dialogue.page).toBe(0);
});

test('a hidden line leaves the box, and the queue', async () => {
  const { table, page, say, watch } = await listen();
  const hide = (seq) => (table.send(table.gm, { type: 'chat.hide', seq }), page.catchUp());
  const [up, queued] = ['Rude', 'Ruder', 'A', 'B', 'C'].map((line) => say(line));
  hide(queued);
  hide(up);
  expect(watch(20)).toEqual(['A', 'B', 'C']);
  hide(say('Rudest'));
  expect(watch(20)).toEqual([undefined]);
});

test('a latecomer, and a page that reconnects, start at the last line, and a new scene has none', async () => {
  const { table, page, say, watch } = await listen();
  for (const line of ['One', 'Two', 'Three']) say(line);
  expect((await listen(table)).up()).toBe('Three');
  page.link.snapshot();
  flushSync();
  say('Four');
  expect(watch(10)).toEqual(['Three', 'Four']);
  table.send(table.gm, { type: 'scene.end' });
  page.catchUp();
  expect(watch(1)).toEqual([undefined]);
});

test.each([
  ['Chinese', '這是一句很長的台詞，說了又說。'.repeat(30)],
  ['Chinese with no stops', '決鬥'.repeat(200)],
  ['one endless word', 'a'.repeat(900)],
  ['one endless run of brackets', '「'.repeat(300)],
  ['emoji', '👩‍👩‍👧'.repeat(90)],
  ['many short lines', 'Go\n\n'.repeat(50)],
])('%s fits its pages, and loses nothing', (_, text) => {
  const pages = pagesOf(text);
  expect(pages.length).toBeGreaterThan(1);
  expect(Math.max(...pages.map(widthOf))).toBeLessThanOrEqual(PAGE_WIDTH + 2);
  expect(pages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(pages.filter((page) => /^[，。\u200d]/.test(page))).toEqual([]);
});

test.each([
  ['between sentences', `${'天亮了，'.repeat(19)}電話響了。`, '「看來你們找到哥布林了。」'],
  ['within a quotation', `${'天亮了，'.repeat(19)}電話響了。`, '「『那個』在哪裡？」'],
  ['between words', 'word '.repeat(33).trim(), ' (whispered) and so on'],
])('an opening mark turns the page with its words, %s', (_, first, second) => {
  expect(pagesOf(first + second)).toEqual([first, second.trim()]);
});

import { expect, beforeEach, test, vi } from 'vitest';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';

beforeEach(() => void vi.useFakeTimers());

const LONG = Array.from({ length: 60 }, (_, n) => `This is sentence ${n} of a very long speech.`).join(' ');

async function listen(table = new CastTable()) {
  const page = await TestPage.open(table, null);
  const { dialogue } = page.room.feed;
  const up = () => dialogue.shown.map(({ text }) => text).join(' | ');
  const send = (seat, command, ...faces) => {
    const events = table.send(seat, command, ...faces);
    page.catchUp();
    return events;
  };
  return {
    table,
    page,
    dialogue,
    up,
    send,
    say: (text, more = {}) =>
      send(table.ann, { type: 'chat.send', as: table.vesper, text, ...more }).at(-1).seq,
    move: (characterId, narration) =>
      send(table.gm, { type: 'roll.make', characterId, stat: 'cardGames', narration }, 9)[0].seq,
    /** All that the box holds at some time in the next seconds. */
    watch(seconds) {
      const seen = new Set([up()]);
      for (let tick = 0; tick < seconds * 10; tick++) {
        vi.advanceTimersByTime(100);
        seen.add(up());
      }
      return [...seen];
    },
  };
}

test('a box that falls behind shows short lines together, and the last of them stay', async () => {
  const { say, watch } = await listen();
  for (const line of ['One', 'Two', 'Three', 'Four', 'Five']) say(line);
  expect(watch(10)).toEqual(['One', 'Two | Three | Four', 'Five']);
  expect(watch(600)).toEqual(['Five']);
});

test('a line that has been read gives way at once', async () => {
  const { say, watch, up } = await listen();
  say('One');
  watch(5);
  say('Two');
  expect(up()).toBe('Two');
});

test('whispers, table talk and lines out of character never come up', async () => {
  const { table, say, watch } = await listen();
  say('Aloud');
  say('Psst', { to: [table.bob] });
  say('Pizza?', { table: true });
  say('gg', { as: undefined });
  expect(watch(10)).toEqual(['Aloud']);
});

test('a long line pages through all of its words, however many lines wait behind it', async () => {
  const { say, watch } = await listen();
  const lines = [LONG, ...Array.from({ length: 40 }, (_, n) => `Line ${n}`)];
  for (const line of lines) say(line);
  expect(watch(300).join(' ').replaceAll(' |', '')).toBe(lines.join(' '));
});

test('a tab in the background keeps only the newest line', async () => {
  const { say, watch } = await listen();
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  for (const line of [LONG, LONG, 'The newest']) say(line);
  expect(watch(60)).toEqual(['The newest']);
});

test('a reader who turns a page keeps it, and can go back to the first', async () => {
  const { say, watch, dialogue } = await listen();
  say(LONG.slice(0, 340));
  dialogue.turn();
  expect([watch(60).length, dialogue.shown[0].number]).toEqual([1, 2]);
  dialogue.turn();
  dialogue.turn();
  expect(dialogue.shown).toMatchObject([{ number: 1, of: 3 }]);
});

test('hidden words leave the box, and the queue', async () => {
  const { table, send, say, move, watch } = await listen();
  const hide = (seq) => send(table.gm, { type: 'chat.hide', seq });
  const [up, queued] = [say('Rude'), move(table.rook, 'Ruder'), say('A'), say('B')];
  hide(queued);
  hide(up);
  expect(watch(20)).toEqual(['A | B']);
  hide(say('Rudest'));
  expect(watch(20)).toEqual(['']);
});

test("an undo takes out its own move's words, and no others", async () => {
  const { table, send, say, move, watch } = await listen();
  say('One');
  move(table.rook, 'Never mind');
  say('Two');
  send(table.gm, { type: 'action.undo' });
  expect(watch(20)).toEqual(['One', 'Two']);
});

test('a latecomer starts at the last line, and a page that reconnects reads what it missed', async () => {
  const { table, page, say, move, watch } = await listen();
  say('One');
  move(table.rook, 'Two');
  expect((await listen(table)).up()).toBe('Two');
  table.send(table.ann, { type: 'chat.send', as: table.vesper, text: 'Three' });
  page.link.snapshot();
  expect(watch(10)).toEqual(['One', 'Two | Three']);
  table.chat(55);
  expect((await listen(table)).up()).toBe('Three');
  table.send(table.gm, { type: 'scene.end' });
  expect((await listen(table)).up()).toBe('');
});

test("D11: another duel's moves stay out of the box", async () => {
  const table = new TwoDuelsTable();
  const { move, watch } = await listen(table);
  move(table.moth, 'Elsewhere');
  move(table.vesper, 'Here');
  expect(watch(10)).toEqual(['Here']);
});

import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { SELF } from './speech';
import { TalkBox } from './talk-box.svelte';
import Waiting from './Waiting.svelte';

async function sit(seat) {
  const table = new CastTable();
  const page = await TestPage.open(table, table[seat]);
  const box = page.make(() => new TalkBox(() => SELF));
  const say = (text, address = {}) => {
    Object.assign(box.speech, { text, ...address });
    box.send();
    flushSync();
  };
  return { table, page, box, say, last: () => table.log.at(-1).event };
}

test('offline, each line leaves the box at once, and waits with the audience that it was sent to', async () => {
  const { table, page, box, say } = await sit('ann');
  const send = vi.spyOn(page.link, 'send').mockReturnValue(new Promise(() => {}));
  const waiting = page.show(Waiting);
  say('I will betray Bo');
  expect(box.speech.text).toBe('');
  say('ok', { channel: 'whisper', to: [table.bob] });
  say('/r 2d6');
  expect(send.mock.calls.map(([command]) => command)).toEqual([
    { type: 'chat.send', text: 'I will betray Bo' },
    { type: 'chat.send', text: 'ok', to: [table.bob] },
    { type: 'dice.roll', notation: '2d6', secret: true },
  ]);
  expect(waiting.textContent).toMatch(/betray Bo.*Everyone hears.*ok.*only by Bob.*2d6.*you and the GM/s);
});

test('what is typed behind a line stays whole, and the line is never shown twice', async () => {
  const { page, box, say } = await sit('ann');
  say('ok');
  expect([page.room.log.shown.at(-1).text, page.room.unsent.waiting]).toEqual(['ok', []]);
  box.speech.text = 'okay so';
  await page.room.send({ type: 'xcard.raise' });
  expect(box.speech.text).toBe('okay so');
});

test('a refused line returns to an empty box', async () => {
  const { page, box, say } = await sit('ann');
  say('/r 101d6');
  await expect.poll(() => box.speech.text).toBe('/r 101d6');
  expect([Boolean(box.error), page.room.unsent.refused]).toEqual([true, []]);
});

test('a refused whisper never returns to a public box, and editing it loses no other words', async () => {
  const { table, page, box, say } = await sit('ann');
  const long = 'Psst '.repeat(3000).trim();
  say(long, { channel: 'whisper', to: [table.bob] });
  box.talkTo('all');
  await expect.poll(() => page.room.unsent.refused).toHaveLength(1);
  flushSync();
  expect(box.speech.text).toBe('');
  box.speech.text = 'Hello all';
  box.takeBack(page.room.unsent.refused[0]);
  expect(box.command).toEqual({ type: 'chat.send', text: long, to: [table.bob] });
  expect(page.room.unsent.refused.map(({ command }) => command)).toEqual([
    { type: 'chat.send', text: 'Hello all' },
  ]);
});

test('sending brings a reader who has scrolled back to the newest line', async () => {
  const { page, say } = await sit('ann');
  page.room.log.hold();
  say('/r d6');
  expect(page.room.log.following).toBe(true);
});

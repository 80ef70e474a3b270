import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { CrowdTable } from '$testing/crowd';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import { ChatBox } from './chat-box.svelte';
import Composer from './Composer.svelte';
import Waiting from './Waiting.svelte';

async function sit(seat) {
  const table = new CastTable();
  const page = await TestPage.open(table, table[seat]);
  const box = page.make(() => new ChatBox());
  const say = (text, address = {}) => {
    box.address({ text, ...address });
    box.send();
    flushSync();
  };
  return { table, page, box, say, last: () => table.log.at(-1).event };
}

function type(field, text) {
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  flushSync();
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
  box.address({ channel: 'all' });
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

test('the GM is the Narrator unless at table talk, out of character or in a character', async () => {
  const { table, say, last } = await sit('gm');
  const narrates = (address) => (say('Rain.', address), last().narrator ?? false);
  expect([{}, { channel: 'table' }, { channel: 'all', narrator: false }].map(narrates)).toEqual([
    true,
    false,
    false,
  ]);
  say('Ha!', { as: table.moth, narrator: true, expression: 'happy' });
  expect(last()).toMatchObject({ as: table.moth, expression: 'happy' });
});

test('the GM is asked to narrate a failure, and keeps the words while talk goes on', async () => {
  const table = new CastTable();
  const page = await TestPage.open(table, table.gm);
  const shown = page.show(Composer);
  const field = () => shown.querySelector('[name=narrator]');
  expect(field()).toBeNull();
  table.send(table.gm, { type: 'conflict.open', characterId: table.vesper, stakes: STAKES });
  table.roll(table.vesper, 'cardGames', 1);
  table.send(table.ann, { type: 'roll.accept', characterId: table.vesper });
  page.catchUp();
  type(field(), 'The key slips away.');
  for (const text of ['No', 'Wait', 'Please'])
    table.send(table.ann, { type: 'chat.send', text, as: table.vesper });
  page.catchUp();
  shown.querySelector('[aria-label^="Tell everyone"]').click();
  flushSync();
  expect(table.view.stage.lines.at(-1)).toMatchObject({ characterId: null, text: 'The key slips away.' });
  expect(field()).toBeNull();
});

test('T10: the GM is not asked to narrate a duel that plays itself', async () => {
  const table = new CrowdTable(2);
  const duelists = table.npcs;
  table.send(table.gm, { type: 'duel.start', duelists, stakes: STAKES, autopilot: true });
  table.roll(duelists[0], 'cardGames', 1);
  table.send(table.gm, { type: 'roll.accept', characterId: duelists[0] });
  const page = await TestPage.open(table, table.gm);
  const shown = page.show(Composer);
  expect(shown.querySelector('[name=narrator]')).toBeNull();
  table.send(table.gm, { type: 'character.autopilot', characterId: duelists[1], on: false });
  page.catchUp();
  expect(shown.querySelector('[name=narrator]')).not.toBeNull();
});

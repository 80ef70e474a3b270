import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { Draft } from '$lib/ui/draft.svelte';
import { Unsent } from './unsent.svelte';

const line = (text, more = {}) => ({ type: 'chat.send', text, ...more });
const roll = { type: 'roll.make', characterId: 'vesper', stat: 'cardGames' };
const refusal = (code) => ({ ok: false, error: { code, message: code } });

/** A page whose commands wait until the test answers them. */
function open(seatId = 'ann') {
  const out = [];
  const send = (fields, { onqueued }) =>
    new Promise((answer) => {
      const id = fields.id ?? crypto.randomUUID();
      onqueued(id);
      out.push({ command: { ...fields, id }, answer });
    });
  const unsent = new Unsent({ send }, async () => {});
  unsent.resume('room', seatId);
  return { unsent, out, commands: () => out.map(({ command }) => command) };
}

test('after a reload, what had no answer is sent again in order, under the same ids, by that seat alone', async () => {
  const first = open();
  const answered = first.unsent.send(line('Answered'));
  for (const command of [line('One'), line('Psst', { to: ['bob'] }), roll]) void first.unsent.send(command);
  first.out[0].answer({ ok: true });
  await answered;

  expect(open('bob').out).toEqual([]);
  const second = open();
  expect(second.commands()).toEqual(first.commands().slice(1));
  expect(second.unsent.waiting.map(({ command }) => command.text)).toEqual(['One', 'Psst']);
  for (const { answer } of second.out) answer({ ok: true });
  await vi.waitFor(() => expect(localStorage.length).toBe(0));
  expect(second.unsent.waiting).toEqual([]);
});

test('leaving the table keeps a line waiting, and a refusal keeps its words without sending them again', async () => {
  const { unsent, out } = open();
  const answers = [unsent.send(line('Too long')), unsent.send(line('Goodbye'))];
  out[0].answer(refusal('invalid'));
  out[1].answer(refusal('closed'));
  await Promise.all(answers);
  const next = open();
  expect(next.commands()).toMatchObject([{ text: 'Goodbye' }]);
  expect(next.unsent.refused).toMatchObject([
    { command: { text: 'Too long' }, problem: { code: 'invalid' } },
  ]);
});

test.each([0, 2])(
  'a move is not made an hour late, and a line is sent, with the clock %i hours back',
  (back) => {
    vi.useFakeTimers();
    const { unsent } = open();
    for (const command of [roll, line('Good night')]) void unsent.send(command);
    vi.advanceTimersByTime(3_600_000);
    vi.setSystemTime(Date.now() - back * 3_600_000);
    expect(open().commands()).toMatchObject([{ text: 'Good night' }]);
  },
);

test.each([
  [{ ok: true }, '', undefined],
  [refusal('not_your_turn'), 'I attack', 'not_your_turn'],
])('a roll answered with %j after a reload leaves "%s" in its box', async (ack, left, code) => {
  const page = await TestPage.open(new CastTable(), null);
  const words = () => page.make(() => new Draft('move', ''));
  const typed = words();
  typed.value = 'I attack';
  flushSync();
  void open().unsent.send(roll, [typed.sent]);
  page.close();

  const [{ unsent, out }, shown] = [open(), words()];
  out[0].answer(ack);
  await vi.waitFor(() => expect([shown.value, unsent.problem?.code]).toEqual([left, code]));
  expect(words().value).toBe(left);
});

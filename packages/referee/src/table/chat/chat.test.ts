import { expect, test } from 'vitest';
import { present } from '../../engine/present';
import { cardGamesScene } from '../../testing/scene';

/** Whether the GM, Ann, Bob and a spectator find a line in their log. */
const readers = (t, seq) =>
  [t.gm, t.ann, t.bob, null].map((seatId) => t.logOf(seatId).some((line) => line.seq === seq));
const say = (t, fields) => t.send(t.ann, { type: 'chat.send', text: 'Hello', ...fields })[0].seq;

test('chat is for everyone, table talk for the seated, and a whisper for those named', () => {
  const t = cardGamesScene();
  expect(readers(t, say(t, { as: t.a }))).toEqual([true, true, true, true]);
  expect(readers(t, say(t, { table: true }))).toEqual([true, true, true, false]);
  expect(readers(t, say(t, { to: [t.bob] }))).toEqual([false, true, true, false]);
  expect(
    present(t.state, t.log.at(-1), { seatId: t.bob, whispers: false }),
    'the GM looking as Bob',
  ).toBeNull();
});

test('a whisper to nobody is refused, and does not become public', () => {
  const t = cardGamesScene();
  const whisper = (to) => t.code(t.ann, { type: 'chat.send', text: 'Psst', to });
  expect([whisper([]), whisper([t.bob, t.nextId()])]).toEqual(['invalid', 'not_found']);
});

test('a hidden line is gone for everyone, and only a line of chat that the GM can read is hidden', () => {
  const t = cardGamesScene();
  const hide = (seq) => ({ type: 'chat.hide', seq });
  const seq = say(t, { table: true });
  expect(t.when(t.gm, hide(seq))).toEqual([{ type: 'chat.hidden', of: seq, audience: 'seated' }]);
  expect(readers(t, seq)).toEqual([false, false, false, false]);
  const [roll] = t.send(t.ann, { type: 'dice.roll', notation: '2d6' });
  for (const other of [seq, roll.seq, say(t, { to: [t.bob] }), 9999])
    expect(t.code(t.gm, hide(other))).toBe('not_found');
});

test('a secret roll is for its roller and the GM, until it is revealed, once', () => {
  const t = cardGamesScene();
  const [{ seq }] = t.send(t.ann, { type: 'dice.roll', notation: '2d6 Stealth', secret: true }, 3, 5);
  expect(readers(t, seq)).toEqual([true, true, false, false]);
  expect(t.state.dice.draws).toBe(0);
  const roll = { by: t.ann, notation: '2d6', label: 'Stealth', dice: [3, 5], total: 8, detail: '[3, 5]' };
  expect(t.when(t.ann, { type: 'dice.reveal', seq })).toEqual([{ type: 'dice.revealed', of: seq, ...roll }]);
  expect(t.code(t.gm, { type: 'dice.reveal', seq })).toBe('already_revealed');
});

test.each([
  { type: 'xcard.raise' },
  { type: 'xcard.clear' },
  { type: 'boundary.add', kind: 'veil', text: 'Spiders' },
])('$type names nobody, and is for the seated', (command) => {
  const t = cardGamesScene();
  const id = t.nextId();
  const [decision, anothers] = [t.ann, t.bob].map((seatId) => t.judge(seatId, { id, ...command }));
  expect(decision).toEqual({ ...anothers, anonymous: true });
  expect(readers(t, t.commit(decision)[0].seq)).toEqual([true, true, true, false]);
  expect(t.viewOf(null)).toMatchObject({ xCard: false, boundaries: expect.toSatisfy((all) => !(id in all)) });
});

import { expect, test } from 'vitest';
import { nextTurn, perKey } from './turns';

test('of many heavy jobs, one runs in each round of the event loop', async () => {
  let rounds = 0;
  let counting = true;
  const count = () => counting && setImmediate(() => (rounds++, count()));
  count();
  const seen = await Promise.all(Array.from({ length: 20 }, () => nextTurn().then(() => rounds)));
  counting = false;
  expect(new Set(seen).size).toBe(20);
});

test("a key's tasks wait behind its own, and not another's", async () => {
  const inTurn = perKey(1);
  const order = [];
  let release;
  const held = inTurn('a', () => new Promise((resolve) => (release = resolve)));
  const second = inTurn('a', async () => order.push('a'));
  await inTurn('b', async () => order.push('b'));
  release();
  await Promise.all([held, second]);
  expect(order).toEqual(['b', 'a']);
});

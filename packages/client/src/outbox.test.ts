import { expect, test } from 'vitest';
import { Outbox } from './outbox';

test('a rate limit refuses a command, unless it is patient', () => {
  const limited = { ok: false, error: { code: 'rate_limited', message: '' } };
  const outbox = new Outbox();
  void outbox.add({ text: 'Hasty' });
  void outbox.add({ text: 'Patient' }, true);
  expect([outbox.settle(limited), outbox.settle(limited), outbox.take()]).toEqual([
    true,
    false,
    { text: 'Patient' },
  ]);
});

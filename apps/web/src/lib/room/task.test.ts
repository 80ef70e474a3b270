import { expect, test, vi } from 'vitest';
import { Task } from './task.svelte';

test('a second request is not made while the first is out', async () => {
  const task = new Task();
  const request = vi.fn(async () => ({ ok: true, value: 7 }));
  const answers = [task.run(request), task.run(request)];
  expect(task.busy).toBe(true);
  expect(await Promise.all(answers)).toEqual([7, null]);
  expect([task.busy, request.mock.calls.length]).toEqual([false, 1]);
});

test('a refusal is named at its field until the next try', async () => {
  const task = new Task();
  const error = { code: 'invalid', message: 'No.', fields: [{ path: 'stakes.win', message: 'Too long.' }] };
  expect(await task.run(async () => ({ ok: false, error }))).toBeNull();
  expect([task.error, task.fault('stakes.win'), task.fault('stakes')]).toEqual([
    'No.',
    'Too long.',
    undefined,
  ]);
  await task.run(async () => ({ ok: true, value: 1 }));
  expect(task.problem).toBeNull();
});

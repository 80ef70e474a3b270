import { TestTable } from '@plot-armor/referee/testing';
import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { settle } from '$testing/controls';
import { dialog, dialogText, field, fill, notesAt, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import DiscordDialog from './DiscordDialog.svelte';
import DiscordNotice from './DiscordNotice.svelte';

const NONE = { available: true, webhook: null, userId: null };
const WEBHOOK = { status: 'ok', topics: ['duels'], language: 'en', watchLink: false };
const ok = (changes = {}) => ({ ok: true, value: { ...NONE, ...changes } });
const refused = (code) => ({ ok: false, status: 400, error: { code, message: `Refused: ${code}` } });

/** Opens the dialog on a server that gives these answers in turn. The result lists what was sent after the first. */
async function open(seat, ...answers) {
  const call = vi.spyOn(api, 'call').mockImplementation(async () => answers.shift());
  onTestFinished(() => call.mockRestore());
  const t = new TestTable('childrens-card-games');
  (await TestPage.open(t, t[seat])).show(DiscordDialog, { onclose() {} });
  await settle();
  return () => call.mock.calls.slice(1).map(([path, { body }]) => [path.split('/').at(-1), body]);
}

test('the host pastes a webhook, mends a bad one, picks topics and sends a test', async () => {
  const connected = ok({ webhook: WEBHOOK });
  const sent = await open('gm', ok(), refused('not_a_webhook'), connected, connected);
  fill('Webhook URL', 'wrong');
  await press('Send a test', dialog()!);
  expect([field('Webhook URL').value, notesAt('Webhook URL')]).toEqual([
    'wrong',
    expect.stringContaining('Refused: not_a_webhook'),
  ]);
  fill('Webhook URL', 'right');
  tick('Tournament results');
  await press('Send a test', dialog()!);
  expect(sent().slice(1)).toEqual([
    ['discord', { url: 'right', topics: ['duels', 'recaps', 'turns'], language: 'en', watchLink: false }],
    ['test', undefined],
  ]);
  expect(dialogText()).toContain('The test was posted.');
  expect(field('Another webhook URL').value).toBe('');
});

test('a player can only give their id', async () => {
  const sent = await open('ann', ok({ webhook: WEBHOOK }), ok());
  expect(dialogText()).not.toMatch(/webhook/i);
  fill('Your Discord user id', ' 123 ');
  await press('Save', dialog()!);
  expect(sent()).toEqual([['me', { userId: '123' }]]);
});

test.each([
  ['gm', 'gone', true],
  ['gm', 'ok', false],
  ['ann', 'gone', false],
])('%s, with a webhook that is %s, is told: %s', async (seat, discord, isTold) => {
  const t = new TestTable('childrens-card-games');
  const page = await TestPage.open(t, t[seat]);
  const shown = page.show(DiscordNotice);
  page.room.link = { ...page.room.link, discord };
  flushSync();
  expect(shown.textContent.includes('no longer accepts')).toBe(isTold);
});

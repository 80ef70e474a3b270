import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import Confirm from './Confirm.svelte';
import { DraftSlot } from './draft-slot';
import { Draft } from './draft.svelte';

test('a draft outlives its page until it is cleared, and opens in a form that has gained a field', async () => {
  const page = await TestPage.open(new CastTable(), null);
  page.make(() => new Draft('stakes', { win: '' })).value.win = 'The key';
  flushSync();
  page.close();
  const reopened = page.make(() => new Draft('stakes', { win: '', sealed: false }));
  expect(reopened.value).toEqual({ win: 'The key', sealed: false });
  page.close();
  reopened.clear();
  expect(localStorage.length).toBe(0);
});

test('a draft belongs to what it was typed for, on the page and after a reload', async () => {
  const page = await TestPage.open(new CastTable(), null);
  const now = new SvelteMap([['duel', 'first']]);
  const open = () => page.make(() => new Draft('cards', '', () => now.get('duel')));
  const draft = open();
  draft.value = 'Tin Heron';
  flushSync();
  now.set('duel', 'second');
  flushSync();
  expect([draft.value, open().value]).toEqual(['', '']);
  now.set('duel', 'first');
  flushSync();
  expect([draft.value, open().value]).toEqual(['Tin Heron', 'Tin Heron']);
});

test('a draft that the first release stored opens, again and again, until it is cleared', async () => {
  localStorage.setItem('plot-armor:draft:room:ann:chat', '{"text":"Half a thought"}');
  const page = await TestPage.open(new CastTable(), null);
  const open = () =>
    page.make(() => new Draft('room:ann:chat', { text: '', narrator: false }, () => 'scene'));
  open();
  expect(open().value).toEqual({ text: 'Half a thought', narrator: false });
  open().clear();
  expect(open().dirty).toBe(false);
});

test('a new tab goes on from a draft that was left before the clock was set back', () => {
  new DraftSlot('chat', { id: 'one', openedAt: 0 }).write('Half a thought');
  vi.useFakeTimers({ now: Date.now() - 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(new DraftSlot('chat', { id: 'two', openedAt: Date.now() }).read()).toBe('Half a thought');
});

test('two tabs keep their own drafts, and a new tab goes on from the latest', () => {
  const slot = (id, openedAt = 0) => new DraftSlot('chat', { id, openedAt });
  slot('one').write('First');
  expect(slot('two').read()).toBeUndefined();
  slot('two').write('Second');
  const third = slot('three', Infinity);
  expect(third.read()).toBe('Second');
  third.write(undefined);
  expect([slot('one').read(), slot('two').read()]).toEqual(['First', 'Second']);
  expect(slot('four', Infinity).read()).toBe('First');
});

test('a dialog says that it holds an earlier draft, and Cancel discards it', async () => {
  const page = await TestPage.open(new CastTable(), null);
  const draft = page.make(() => new Draft('handout', ''));
  draft.value = 'The butler did it';
  page.show(Confirm, { title: 'Edit', action: 'Save', draft, onconfirm() {} });
  await expect.poll(() => document.body.textContent).toContain('You left this unfinished');
  [...document.querySelectorAll('button')].find((button) => button.textContent.includes('Cancel')).click();
  expect(page.make(() => new Draft('handout', '')).value).toBe('');
});

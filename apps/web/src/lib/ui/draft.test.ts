import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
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

import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { sliced } from './sliced.svelte';

test('short work is done at once, long work between frames, and work that is outdated is dropped', async () => {
  const page = await TestPage.open(new CastTable(), null);
  vi.useFakeTimers();
  let pieces = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => pieces);
  function* count(to) {
    for (let piece = 0; piece < to; piece++) yield void pieces++;
    return to;
  }
  const input = new SvelteMap([['to', 3]]);
  const result = page.make(() => sliced(() => count(input.get('to'))));
  const ask = (to) => flushSync(() => input.set('to', to));
  expect(result.value).toBe(3);
  ask(1000);
  expect([result.value, pieces]).toEqual([undefined, 3 + 9]);
  ask(100);
  vi.runAllTimers();
  expect([result.value, pieces]).toEqual([100, 3 + 9 + 100]);
});

import { flushSync, mount } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchCode, network } from './fetch-code.svelte';
import Lazy from './Lazy.svelte';
import Problem from './Problem.svelte';

afterEach(() => void (network.down = false));

test('a part first asked for offline opens once the network is back, and offline after that', async () => {
  const askedOffline = [];
  const load = async () => (askedOffline.push(network.down), { default: Problem });
  async function open() {
    const target = document.createElement('div');
    mount(Lazy, { target, props: { load, props: { text: 'The sheet' } } });
    flushSync();
    await vi.dynamicImportSettled();
    return target;
  }

  network.down = true;
  const first = await open();
  expect([first.textContent, askedOffline]).toEqual(['This opens once the connection is back.', []]);
  network.down = false;
  await vi.waitFor(() => expect(first.textContent).toBe('The sheet'));
  network.down = true;
  expect((await open()).textContent).toBe('The sheet');
});

test('a part whose code came earlier is drawn in the first pass', async () => {
  const load = async () => ({ default: Problem });
  await fetchCode(load);
  const target = document.createElement('div');
  mount(Lazy, { target, props: { load, props: { text: 'The sheet' } } });
  flushSync();
  expect(target.textContent).toBe('The sheet');
});

import { untrack } from 'svelte';

const modules = new WeakMap<object, unknown>();
const waiting: (() => void)[] = [];
let down = $state(false);

/** Whether the server is known to be out of reach. */
export const network = {
  get down(): boolean {
    return down;
  },
  set down(now: boolean) {
    down = now;
    if (!now) for (const resume of waiting.splice(0)) resume();
  },
};

/** A browser remembers a failed import until the page is reloaded, so new code waits for the network. */
export async function fetchCode<Module>(load: () => Promise<Module>): Promise<Module> {
  if (untrack(() => down) && !modules.has(load)) await new Promise<void>((resume) => waiting.push(resume));
  const module = await load();
  modules.set(load, module);
  return module;
}

/** No promise where this very loader has run before, so that `{#await}` draws at once and nothing shifts. */
export function codeOf<Module>(load: () => Promise<Module>): Module | Promise<Module> {
  return (modules.get(load) as Module | undefined) ?? fetchCode(load);
}

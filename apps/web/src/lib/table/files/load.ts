import { fetchCode } from '$lib/ui/fetch-code.svelte';

/** Loads code that uses zod, which pages fetch only when a file is read or written. */
export async function withZod<Module>(load: () => Promise<Module>): Promise<Module> {
  await fetchCode(() => import('./no-eval'));
  return fetchCode(load);
}

/** Loads code that uses zod, which pages fetch only when a file is read or written. */
export async function withZod<Module>(load: () => Promise<Module>): Promise<Module> {
  await import('./no-eval');
  return load();
}

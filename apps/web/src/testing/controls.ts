import { flushSync } from 'svelte';

const nameOf = (control: Element): string =>
  (control.getAttribute('aria-label') ?? control.textContent).replace(/\s+/g, ' ').trim();

/** The buttons and menu items whose names start with these words. */
export function buttonsOf(within: Element, words: string): HTMLButtonElement[] {
  const all = within.querySelectorAll<HTMLButtonElement>('button, [role^=menuitem]');
  return [...all].filter((control) => nameOf(control).startsWith(words));
}

/** Lets the commands that are out be answered, and the page be drawn. */
export async function settle(): Promise<void> {
  await new Promise((resolve) => setImmediate(resolve));
  flushSync();
}

export function fieldOf(within: Element, name: string): HTMLInputElement {
  const field = within.querySelector<HTMLInputElement>(`[name$="${name}"]`);
  if (!field) throw new Error(`No field "${name}"`);
  return field;
}

export function type(within: Element, name: string, text: string): void {
  const field = fieldOf(within, name);
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  flushSync();
}

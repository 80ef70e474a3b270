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

/** Presses the last such button, which is that of the topmost dialog. */
export async function press(within: Element, words: string): Promise<void> {
  const button = buttonsOf(within, words).at(-1);
  if (!button) throw new Error(`No button "${words}" in: ${within.textContent}`);
  button.click();
  await settle();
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

/** Ticks the radio button or checkbox with this label. */
export function tick(within: Element, words: string): void {
  const label = [...within.querySelectorAll('label')].find((each) => nameOf(each) === words);
  const input = label?.querySelector('input');
  if (!input) throw new Error(`No choice "${words}"`);
  input.checked = true;
  input.dispatchEvent(new Event('change', { bubbles: true }));
  flushSync();
}

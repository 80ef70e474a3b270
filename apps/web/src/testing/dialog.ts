// Works the dialog on top, as someone who reads its labels would.
import { flushSync } from 'svelte';
import { vi } from 'vitest';
import { settle } from './controls';

export const wordsOf = (element: Element): string => element.textContent.replace(/\s+/g, ' ').trim();

export const dialog = (): Element | undefined => [...document.querySelectorAll('[role=dialog]')].at(-1);
export const dialogText = (): string => wordsOf(dialog()!);

function find<Found extends Element>(within: Element, selector: string, words: string): Found {
  const found = [...within.querySelectorAll<Found>(selector)].find((each) =>
    (each.getAttribute('aria-label') ?? wordsOf(each)).startsWith(words),
  );
  if (!found) throw new Error(`No ${selector} says "${words}" in: ${wordsOf(within)}`);
  return found;
}

export function field(label: string, within = dialog()!): HTMLInputElement {
  const found = find<HTMLLabelElement>(within, 'label', label);
  return (found.querySelector('input') ?? document.getElementById(found.htmlFor)) as HTMLInputElement;
}

/** What is said at a field: its hint and its fault. */
export const notesAt = (label: string): string =>
  [...field(label).parentElement!.querySelectorAll('p')].map(wordsOf).join(' ');

export const group = (legend: string): Element => find(dialog()!, 'legend', legend).parentElement!;

export function fill(label: string, value: string): void {
  const input = field(label);
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  flushSync();
}

export function select(label: string, option: string): void {
  const list = field(label);
  const chosen = find<HTMLOptionElement>(list, 'option', option);
  // Svelte reads the choice with `:checked`, which happy-dom does not match on an option.
  vi.spyOn(list, 'querySelector').mockReturnValueOnce(chosen);
  list.dispatchEvent(new Event('change', { bubbles: true }));
  flushSync();
}

export function tick(label: string, within = dialog()!): void {
  const input = field(label, within);
  input.checked = input.type === 'radio' || !input.checked;
  input.dispatchEvent(new Event('change', { bubbles: true }));
  flushSync();
}

/** Presses a button, or a menu's item, and lets a table in memory answer. */
export async function press(words: string, within = dialog()!): Promise<void> {
  const button = find<HTMLElement>(within, 'button, [role^=menuitem]', words);
  button.focus();
  button.click();
  await vi.dynamicImportSettled();
  await settle();
}

async function toggle(menu: string, within: Element): Promise<void> {
  find(within, 'button', menu).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await vi.dynamicImportSettled();
}

export async function choose(menu: string, item: string, within = dialog()!): Promise<void> {
  await toggle(menu, within);
  await press(item, document.body);
}

/** Opens a menu, reads its items and closes it again. */
export async function itemsOf(menu: string, within: Element): Promise<string[]> {
  await toggle(menu, within);
  const items = [
    ...[...document.querySelectorAll('[role=menu]')].at(-1)!.querySelectorAll('[role^=menuitem]'),
  ].map(wordsOf);
  await toggle(menu, within);
  return items;
}

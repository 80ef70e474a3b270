import { on } from 'svelte/events';
import { recall, remember } from './storage';

interface Caret {
  start: number | null;
  end: number | null;
}

/** Puts the focus and caret back in a field that had them before a reload. The field needs a `name`. */
export function keepCaret(field: HTMLInputElement | HTMLTextAreaElement): (() => void) | undefined {
  if (!field.name) return;
  const key = `caret:${location.pathname}:${field.name}`;
  const caret = recall<Caret>(key);
  if (caret) {
    remember(key, undefined);
    queueMicrotask(() => {
      field.focus();
      field.setSelectionRange(caret.start, caret.end);
    });
  }
  return on(window, 'pagehide', () => {
    if (document.activeElement !== field || !field.value || field.selectionStart === null) return;
    remember(key, { start: field.selectionStart, end: field.selectionEnd });
  });
}

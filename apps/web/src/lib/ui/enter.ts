import { on } from 'svelte/events';

type Key = Pick<KeyboardEvent, 'key' | 'keyCode' | 'isComposing' | 'shiftKey'>;

// Safari ends the composition before it sends the key, so there only the code tells.
const composing = (event: Key): boolean => event.isComposing || event.keyCode === 229;

/** Enter, unless it breaks a line or confirms an input method's candidate. */
export function isSendKey(event: Key): boolean {
  return event.key === 'Enter' && !event.shiftKey && !composing(event);
}

/** Keeps an input method's Enter from submitting the input's form. */
export function guardComposition(input: HTMLInputElement): () => void {
  return on(input, 'keydown', (event) => {
    if (event.key === 'Enter' && composing(event)) event.preventDefault();
  });
}

import { on } from 'svelte/events';

/** When the pressed button goes away with its move, hands the keyboard's focus to the panel's heading. */
export function keepFocus(panel: HTMLElement): () => void {
  let focused: Element | null = null;
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) panel.querySelector('h2')?.focus({ preventScroll: true });
  });
  observer.observe(panel, { childList: true, subtree: true });
  const stop = on(panel, 'focusin', () => (focused = document.activeElement));
  return () => {
    observer.disconnect();
    stop();
  };
}

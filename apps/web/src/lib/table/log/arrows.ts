import { on } from 'svelte/events';

/** The log is one tab stop. Inside it, the up and down arrows move the focus from line to line. */
export function arrowsWalkLines(box: HTMLElement): () => void {
  return on(box, 'keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const lines = [...box.querySelectorAll('li')];
    const current = lines.findIndex((line) => line.contains(document.activeElement));
    const lastInSight = (): HTMLElement | undefined =>
      lines.findLast((line) => line.offsetTop < box.scrollTop + box.clientHeight);
    (current < 0 ? lastInSight() : lines[current + (event.key === 'ArrowUp' ? -1 : 1)])?.focus();
  });
}

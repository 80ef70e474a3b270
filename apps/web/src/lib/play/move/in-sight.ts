/** Where the stage and "your move" stack above the other panels, and the page scrolls. */
const STACKED = '(width < 64rem)';

function isWriting(panel: HTMLElement): boolean {
  const field = document.activeElement;
  if (!field?.matches('textarea, input:not([type])')) return false;
  return panel.contains(field) || (field as HTMLInputElement).value !== '';
}

/**
 * Scrolls a phone's page by the least that shows the end of "your move" and as much of the stage as fits above it,
 * and holds it there as they change size, until the reader scrolls. Gives the function that lets go.
 */
export function bringInSight(panel: HTMLElement): (() => void) | undefined {
  const column = panel.closest('main');
  if (!column || !matchMedia(STACKED).matches) return undefined;
  let held: number | undefined;
  const observer = new ResizeObserver(() => {
    if (isWriting(panel) || Math.abs(scrollY - (held ?? scrollY)) > innerHeight / 4) return;
    const toEnd = panel.getBoundingClientRect().bottom - innerHeight;
    scrollBy(0, Math.max(Math.ceil(toEnd), Math.min(0, column.getBoundingClientRect().top)));
    held = scrollY;
  });
  observer.observe(column);
  return () => observer.disconnect();
}

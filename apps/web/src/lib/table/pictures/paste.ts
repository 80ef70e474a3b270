import { on } from 'svelte/events';

const zones: HTMLElement[] = [];

/** A file pasted anywhere goes to the zone that has the focus, or else to the newest. */
export function takePastes(zone: HTMLElement, take: (file: File) => void): () => void {
  zones.push(zone);
  const stop = on(window, 'paste', (event) => {
    const [file] = event.clipboardData?.files ?? [];
    const chosen = zones.find((each) => each.matches(':focus-within')) ?? zones.at(-1);
    // A word processor copies a picture of the text along with the text.
    const typing = document.activeElement?.matches('textarea, input:not([type])');
    if (!file || chosen !== zone || (typing && event.clipboardData?.getData('text/plain'))) return;
    event.preventDefault();
    take(file);
  });
  return () => {
    stop();
    zones.splice(zones.indexOf(zone), 1);
  };
}

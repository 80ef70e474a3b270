import { picturePath } from '@plot-armor/protocol';
import { on } from 'svelte/events';

/** The addresses that the server has no picture for: an old replay or an undo may name one that was deleted. */
const gone = $state<Record<string, true>>({});

async function check({ target }: Event): Promise<void> {
  const path = target instanceof HTMLImageElement && target.getAttribute('src');
  if (!path || !path.startsWith('/api/')) return;
  // A lost connection fails an image too, and that one should be tried again.
  const answer = await fetch(path, { method: 'HEAD' }).catch(() => null);
  if (answer?.status === 404) gone[path] = true;
}

on(window, 'error', check, { capture: true });

/** Where to fetch a picture, or null if there is none, so that the table's own art stands in. */
export function pictureAddress(roomId: string, pictureId: string | null | undefined): string | null {
  const path = pictureId ? picturePath(roomId, pictureId) : null;
  return path && !gone[path] ? path : null;
}

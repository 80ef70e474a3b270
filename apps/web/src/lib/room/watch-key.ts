import type { RoomKey } from '@plot-armor/client';

/** The watch key, where that is what this viewer came in with. A seat's token never goes into a link. */
export function watchKeyOf({ key, you }: { key: RoomKey; you: string | null }): string | null {
  return you === null ? key.token : null;
}

import { links } from '@plot-armor/protocol';
import type { Room } from '$lib/room/room.svelte';
import { watchKeyOf } from '$lib/room/watch-key';

/** What the viewer of a bracket can do with it. An overlay has no viewer. */
export interface Viewer {
  /** The address of the replay that starts at this event. */
  replay?(seq: number): string;
  watch?(duelId: string): void;
  /** The characters that are marked as the viewer's own. */
  own?: string[];
}

export function viewerOf(room: Room): Viewer {
  return {
    replay: (seq) => links.replay('', room.id, seq, watchKeyOf(room)),
    watch: (duelId) => room.feed.pick(duelId),
    own: room.mine.filter(({ seatId }) => seatId).map(({ id }) => id),
  };
}

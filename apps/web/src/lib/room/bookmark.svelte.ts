import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { lastRead, noteRead } from './last-read';
import type { Room } from './room.svelte';

/** A look at another tab is not leaving. */
const AWAY_MS = 5 * 60_000;

/** Gives a test of whether the viewer has been away since now. The date can be set back, and the steady clock stops in sleep. */
function startAbsence(): () => boolean {
  const [date, steady] = [Date.now(), performance.now()];
  return () => Math.max(Date.now() - date, performance.now() - steady) >= AWAY_MS;
}

/** Notes how far this viewer has read, and opens the log there when they come back. */
export function keepBookmark(room: Room): void {
  let visible = $state(!document.hidden);
  let wasAway: (() => boolean) | null = () => true;

  $effect(() =>
    on(document, 'visibilitychange', () => {
      visible = !document.hidden;
      if (!visible) wasAway ??= startAbsence();
    }),
  );

  $effect(() => {
    // A phone that wakes connects anew, and has what it missed only then.
    if (!visible || !room.ready || room.link.status !== 'online') return;
    const reader = { roomId: room.id, seatId: room.you };
    const { recent } = room.feed;
    const last = recent.at(-1)?.seq ?? 0;
    if (wasAway?.()) {
      // They may have been here on another device.
      const spoke = recent.findLast((event) => event.type === 'chat.sent' && event.by === room.you);
      const read = Math.max(lastRead(reader) ?? 0, spoke?.seq ?? 0);
      if (read > 0 && read < last) untrack(() => void room.log.openAfter(read));
    }
    wasAway = null;
    noteRead(reader, last);
  });
}

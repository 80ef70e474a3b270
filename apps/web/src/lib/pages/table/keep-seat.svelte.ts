import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { replaceState } from '$app/navigation';
import type { Room } from '$lib/room/room.svelte';
import { preferSeat, saveSeat, seatWith } from '$lib/room/seats';
import { unkeptLinks } from '$lib/room/unkept-links.svelte';

/** Remembers a seat once the server has accepted it, so that a wrong link never replaces a good one. */
export function keepSeat(room: Room): void {
  const seatId = $derived(room.link.status === 'refused' ? null : room.you);
  const title = $derived(room.view.room.title);
  const ruleset = $derived(room.view.room.ruleset);
  const practice = $derived(Boolean(room.view.room.practice));
  const name = $derived(seatId && room.view.seats[seatId]?.name);
  const gm = $derived(room.isGm);
  let arrived = false;

  $effect(() => {
    if (!seatId || !name) return;
    const seat = { ...room.key, seatId, title, ruleset, name, gm, practice };
    const before = seatWith(seat.token);
    if (gm && before?.gm === false) unkeptLinks.set(room.id, true);
    // A seat that is forgotten in another tab stays forgotten.
    if (before || !arrived) saveSeat(seat);
    // The token leaves the address bar, unless that is the only place where this browser can keep it.
    const fragment = seatWith(seat.token) ? '' : `#token=${seat.token}`;
    if (!arrived) untrack(() => replaceState(location.pathname + location.search + fragment, {}));
    arrived = true;
    // Where two tabs hold different seats at one table, each reloads into its own.
    return on(window, 'pagehide', () => preferSeat(seat));
  });
}

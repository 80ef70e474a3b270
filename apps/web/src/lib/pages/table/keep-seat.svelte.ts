import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { replaceState } from '$app/navigation';
import type { Room } from '$lib/room/room.svelte';
import { saveSeat, seatAt } from '$lib/room/seats';

/** Remembers a seat once the server has accepted it, so that a wrong link never replaces a good one. */
export function keepSeat(room: Room): void {
  const seatId = $derived(room.link.status === 'refused' ? null : room.you);
  const title = $derived(room.view.room.title);
  const ruleset = $derived(room.view.room.ruleset);
  const name = $derived(seatId && room.view.seats[seatId]?.name);
  const gm = $derived(room.isGm);

  $effect(() => {
    if (!seatId || !name) return;
    const seat = { ...room.key, seatId, title, ruleset, name, gm };
    saveSeat(seat);
    // The token leaves the address bar, unless that is the only place where this browser can keep it.
    const kept = seatAt(room.id)?.token === seat.token;
    untrack(() =>
      replaceState(location.pathname + location.search + (kept ? '' : `#token=${seat.token}`), {}),
    );
    // Where two tabs hold different seats at one table, each reloads into its own.
    return on(window, 'pagehide', () => saveSeat(seat));
  });
}

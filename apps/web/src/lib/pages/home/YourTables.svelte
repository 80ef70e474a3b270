<!-- @component Only a browser that has seats fetches the list's code. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { restoreSeats, savedSeats, SEAT_SAVED } from '$lib/room/seats';
  import Lazy from '$lib/ui/Lazy.svelte';

  let seats = $state.raw(savedSeats());
  /** An installed site has no address bar, and on iOS links open in Safari, which keeps seats of its own. */
  const isInstalled = matchMedia('(display-mode: standalone)').matches;

  function onchange(): void {
    const saved = savedSeats();
    if (JSON.stringify(saved) !== JSON.stringify(seats)) seats = saved;
  }

  onMount(() => void restoreSeats().then(onchange));
  onMount(() => on(window, SEAT_SAVED, onchange));
</script>

<svelte:window onstorage={onchange} />

{#if seats.length > 0}<Lazy load={() => import('./TableList.svelte')} props={{ seats, onchange }} />{/if}
{#if isInstalled}<a href="/tables">{m.devices_paste()}</a>{/if}

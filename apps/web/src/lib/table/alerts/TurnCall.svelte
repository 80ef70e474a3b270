<!-- @component Calls a seat as the table starts to wait for it, in the ways that this browser has asked for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { awaitedSeats } from '@plot-armor/referee';
  import { onMount, untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { alerts } from './alerts.svelte';
  import { notify, takeDownPushes } from './notify';
  import { isPushing, renewPush } from './push';

  const room = getRoom();
  const yours = $derived(awaitedSeats(room.view).includes(room.you ?? ''));
  /** Whoever opens the page on their turn sees that for themselves. */
  let opening = true;
  let takeDown: (() => void) | undefined;

  function call(): void {
    alerts.chime();
    if (alerts.asked.notification && !document.hasFocus())
      takeDown = notify(m.table_your_turn(), { body: room.view.room.title, tag: room.id });
  }

  function seen(): void {
    takeDown?.();
    if (isPushing()) void takeDownPushes(room.id);
  }

  onMount(() => {
    seen();
    void renewPush([room.key]);
  });

  $effect(() => {
    if (yours && !opening) untrack(call);
    opening = false;
    return () => takeDown?.();
  });
</script>

<svelte:window
  onfocus={seen}
  onclickcapture={() => alerts.unlockSound()}
  onkeydowncapture={() => alerts.unlockSound()}
/>

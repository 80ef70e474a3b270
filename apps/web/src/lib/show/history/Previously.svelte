<!-- @component Opens an episode with the recap of the last, until it is dismissed or play moves on. -->
<script lang="ts">
  import { opensWithRecap } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { recall, remember } from '$lib/ui/storage';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
  const memory = `recap:${room.id}`;
  let dismissed = $state(recall<number>(memory));

  const since = $derived(room.view.time.episode.since);

  function ondismiss(): void {
    dismissed = since;
    remember(memory, since);
  }
</script>

{#if opensWithRecap(room.view) && dismissed !== since}
  {#key since}<Lazy load={() => import('./RecapPanel.svelte')} props={{ since, ondismiss }} />{/key}
{/if}

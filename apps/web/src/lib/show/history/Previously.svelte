<!-- @component Opens an episode with the recap of the last, until it is dismissed or play moves on. -->
<script lang="ts">
  import { getRoom } from '$lib/room/context';
  import { recall, remember } from '$lib/ui/storage';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
  const memory = `recap:${room.id}`;
  let dismissed = $state(recall<number>(memory));

  const { time, room: about } = $derived(room.view);
  const since = $derived(time.episode.since);
  const underWay = $derived(
    time.scene.number > 1 ||
      room.feed.recent.some(
        ({ seq, type }) => seq > since && (type === 'roll.made' || type === 'duel.started'),
      ),
  );

  function ondismiss(): void {
    dismissed = since;
    remember(memory, since);
  }
</script>

{#if since > 0 && dismissed !== since && !underWay && !about.practice}
  {#key since}<Lazy load={() => import('./RecapPanel.svelte')} props={{ since, ondismiss }} />{/key}
{/if}

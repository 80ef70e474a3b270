<!-- @component Every handout that this viewer has been given, the latest first. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { revealedHandouts } from './audience';
  import HandoutTile from './HandoutTile.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
</script>

<Dialog title={m.gm_handouts()} size="sm" {onclose}>
  <ul class="plain-list stack" aria-label={m.gm_handouts()}>
    {#each revealedHandouts(room.view) as handout (handout.id)}
      <li>
        <HandoutTile
          {handout}
          view={room.view}
          roomId={room.id}
          onclick={() => (room.reading = handout.id)}
        />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
  }
</style>

<!-- @component The stage alone, for a stream. -->
<script lang="ts">
  import type { RoomKey } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { OverlayOptions } from '@plot-armor/protocol';
  import { untrack } from 'svelte';
  import WithGame from '$lib/games/WithGame.svelte';
  import { openRoom } from '$lib/room/open.svelte';
  import Curtain from '$lib/show/audience/Curtain.svelte';
  import { sound } from '$lib/show/stage/drama/sound.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import SetupNote from './SetupNote.svelte';

  let { key, options }: { key: RoomKey; options: OverlayOptions } = $props();

  const room = openRoom(untrack(() => key));

  $effect(() => {
    if (options.sound) sound.force();
  });

  // A viewer's pick lapses, but the link's holds.
  $effect(() => {
    if (room.feed.picked !== options.show) room.feed.picked = options.show;
  });

  // Nobody can press "reload" in a browser source.
  $effect(() => {
    if (room.link.outdated) location.reload();
  });
</script>

<main>
  <h1 class="sr-only">{m.show_overlay()}</h1>
  {#if room.link.status === 'refused'}
    <!-- A link that stops working on the air goes without a word. -->
    {#if !room.ready}<SetupNote text={room.link.problem?.message ?? ''} />{/if}
  {:else if room.you}
    <!-- A seat's token would put that seat's secrets on the air. -->
    <SetupNote text={m.show_overlay_seat()} />
  {:else if room.ready}
    <WithGame ruleset={room.view.room.ruleset}>
      <div class="shown">
        {#if room.view.curtain}<Curtain title={room.view.room.title} />{:else}<Stage
            feed={room.feed}
            roomId={room.id}
            overlay
            transparent={!options.full}
          />{/if}
      </div>
    </WithGame>
  {/if}
</main>

<style>
  .shown {
    /* The margin is inside the stage, so that a cut-in reaches the edges. */
    --stage-margin: 2.5vmin 3.5vmin;
    display: flex;
    overflow: hidden;
    height: 100vh;
    visibility: visible;
    pointer-events: none;

    > :global(section) {
      border: 0;
      border-radius: 0;
    }
  }
</style>

<!-- @component The stage alone on a clear ground, for a stream. -->
<script lang="ts">
  import type { RoomKey } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import { untrack } from 'svelte';
  import WithGame from '$lib/games/WithGame.svelte';
  import { openRoom } from '$lib/room/open.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  let { key }: { key: RoomKey } = $props();

  const room = openRoom(untrack(() => key));

  // Nobody can press "reload" in a browser source.
  $effect(() => {
    if (room.link.outdated) location.reload();
  });
</script>

<svelte:head><title>{m.show_overlay()} · {m.app_name()}</title></svelte:head>

{#if room.link.status === 'refused'}
  <WrongLink text={room.link.problem?.message ?? ''} />
{:else if room.you}
  <!-- A seat's token would put that seat's secrets on the air. -->
  <WrongLink text={m.show_overlay_seat()} />
{:else}
  <main class="overlay">
    <h1 class="sr-only">{m.show_overlay()}</h1>
    {#if room.ready}
      <WithGame ruleset={room.view.room.ruleset}>
        <Stage feed={room.feed} roomId={room.id} transparent />
      </WithGame>
    {/if}
  </main>
{/if}

<style>
  :global(body:has(main.overlay)) {
    background: none;
    /* A dark scheme would have the browser paint its own ground. */
    color-scheme: normal;
  }

  main {
    display: flex;
    overflow: hidden;
    height: 100dvh;
    pointer-events: none;

    /* Inside the stage, so that a cut-in reaches the edges. */
    > :global(section) {
      padding: 2vmin;
    }
  }
</style>

<!-- @component The revealed handouts, the latest first. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Feed } from '$lib/room/feed.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { revealedHandouts } from './audience';
  import HandoutTile from './HandoutTile.svelte';

  interface Props {
    feed: Feed;
    roomId: string;
    /** Shows those of earlier scenes too. */
    all?: boolean;
  }

  let { feed, roomId, all = false }: Props = $props();

  const view = $derived(feed.view);
  const handouts = $derived(
    revealedHandouts(view).filter(({ revealedAt }) => all || revealedAt > view.time.scene.since),
  );
  let reading = $state('');
  const handout = $derived(view.handouts[reading]);
</script>

{#if handouts.length > 0}
  <ul class={['plain-list', { all }]} aria-label={m.gm_handouts()}>
    {#each handouts as handout (handout.id)}
      <li><HandoutTile {handout} {view} {roomId} onclick={() => (reading = handout.id)} /></li>
    {/each}
  </ul>
{/if}
{#if handout}
  <Lazy
    load={() => import('./HandoutReader.svelte')}
    props={{ handout, view, roomId, onclose: () => (reading = '') }}
  />
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }

  li {
    display: flex;
    flex: 0 1 15rem;
    min-width: 0;
  }

  .all li {
    flex-basis: 100%;
  }
</style>

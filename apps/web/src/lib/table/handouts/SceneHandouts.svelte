<!-- @component The revealed handouts, the latest first. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Feed } from '$lib/room/feed.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { revealedHandouts } from './audience';
  import HandoutTile from './HandoutTile.svelte';

  const ON_STAGE = 3;

  interface Props {
    feed: Feed;
    roomId: string;
    /** Shows every one, and not only this scene's latest. */
    all?: boolean;
  }

  let { feed, roomId, all = false }: Props = $props();

  const view = $derived(feed.view);
  const revealed = $derived(revealedHandouts(view));
  const ofScene = $derived(revealed.filter(({ revealedAt }) => revealedAt > view.time.scene.since));
  const handouts = $derived(all ? revealed : ofScene.slice(0, ON_STAGE));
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
    flex: 1 1 14rem;
    max-width: 22rem;
    min-width: 0;
  }

  .all li {
    flex-basis: 100%;
    max-width: none;
  }
</style>

<!-- @component All that there is to watch: each duel's scoreboard, the tournament and the scene. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Radio from '@lucide/svelte/icons/radio';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { m } from '@plot-armor/messages';
  import { allDuels, holdsStage, runningDuel } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { offered } from '$lib/room/feed.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Scoreboard from './Scoreboard.svelte';
  import StageButton from './StageButton.svelte';

  const stage = getStage();
  const { view, feed, overlay } = $derived(stage);
  const duels = $derived(
    allDuels(view)
      .filter((duel) => holdsStage(view, duel) && !(overlay && duel.id === feed.showing))
      .sort((a, b) => a.seq - b.seq),
  );
  const main = $derived(offered(view));
  // Only another duel can take the main stage from one that is running.
  const mayFeature = $derived(
    stage.room?.isHost && feed.showing !== main && (feed.duel !== null || !runningDuel(view)),
  );

  function keepInSight(button: HTMLElement): void {
    button.parentElement?.scrollTo({ left: button.offsetLeft - button.offsetWidth / 2 });
  }
</script>

{#snippet entry(choice: string, inside: Snippet, wide = false)}
  {const shown = $derived(feed.showing === choice)}
  <button
    class={['entry', { wide }]}
    aria-pressed={shown}
    onclick={() => feed.pick(choice)}
    {@attach shown && keepInSight}
  >
    {@render inside()}
    {#if choice === main}
      <span class="main" title={m.stage_main()}>
        <Radio size="1.1em" /><span class="sr-only">{m.stage_main()}</span>
      </span>
    {/if}
  </button>
{/snippet}
{#snippet scene()}<span class="place"><Clapperboard size="1.1em" />{m.stage_strip_scene()}</span>{/snippet}
{#snippet bracket()}<span class="place"><Trophy size="1.1em" />{m.stage_strip_tournament()}</span>{/snippet}

<div class="strip" role="group" aria-label={m.stage_strip()}>
  <div class={['entries', { overlay }]}>
    {#each duels as duel (duel.id)}
      {#snippet score()}<Scoreboard {duel} />{/snippet}
      {#if overlay}<div class="entry wide">{@render score()}</div>
      {:else}{@render entry(duel.id, score, true)}{/if}
    {/each}
    {#if !overlay}
      {#if view.tournament}{@render entry('tournament', bracket)}{/if}
      {@render entry('scene', scene)}
    {/if}
  </div>
  {#if mayFeature}<StageButton choice={feed.showing} label={m.stage_feature()} compact />{/if}
</div>

<style>
  .strip,
  .entries {
    display: flex;
    gap: 0.3em;
  }

  .strip {
    align-items: center;
    font: 700 max(0.75rem, 0.75em) / 1.15 var(--font-display);
  }

  .entries {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow-x: auto;
  }

  .overlay {
    flex-wrap: wrap;
    justify-content: center;
  }

  .entry {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;
    background: rgb(4 7 22 / 0.88);

    &:hover {
      border-color: var(--line-strong);
    }

    &[aria-pressed='true'] {
      border-color: var(--text);
      background: var(--raised);
      box-shadow: inset 0 -2px 0 var(--text);
    }
  }

  .wide {
    flex: 1 0 10.5em;
    min-width: 0;
    max-width: 17em;
  }

  .place {
    display: grid;
    justify-items: center;
    text-transform: uppercase;
  }

  .main {
    display: flex;
    color: var(--gold);
  }
</style>

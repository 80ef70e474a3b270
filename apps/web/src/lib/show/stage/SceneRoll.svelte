<!-- @component The scene's latest roll and what was said with it. A contest's card has its own dice. -->
<script lang="ts">
  import type { View } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import RollPlate from './RollPlate.svelte';

  let { view }: { view: View } = $props();

  const stage = getStage();
  const { beat, outcome } = $derived(view.stage);
  const inContest = $derived(
    [outcome, ...Object.values(view.contests)].some(
      (contest) => contest?.rolls?.[beat.roll?.characterId ?? '']?.seq === beat.roll?.seq,
    ),
  );
</script>

{#if beat.words || !inContest}
  <div class="roll">
    {#if beat.words}
      <p class="said"><b><bdi>{stage.name(beat.words.characterId)}</bdi></b> <bdi>{beat.words.text}</bdi></p>
    {/if}
    {#if !inContest}<RollPlate {beat} />{/if}
  </div>
{/if}

<style>
  .roll {
    display: grid;
    gap: 0.5em;
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.93);

    > :global(.plate) {
      flex-direction: row;
      justify-content: center;
      gap: 1em;
      text-align: start;
    }

    :global(.plate .words) {
      min-height: 0;
    }
  }

  .said {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  b {
    margin-right: 0.3em;
    color: var(--gold);
    font-family: var(--font-display);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
</style>

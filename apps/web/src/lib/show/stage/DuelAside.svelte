<!-- @component What goes on beside a duel: a bystander's die, apart from the duelists', and the stakes that it is for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel, Outcome } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import RollPlate from './RollPlate.svelte';
  import { isBeside } from './showing';
  import Wagers from './Wagers.svelte';

  let { duel, outcome }: { duel: Duel; outcome: Outcome | null } = $props();

  const stage = getStage();
  const { beat } = $derived(stage.view.stage);
  const fallen = $derived(outcome && isBeside(stage.view, duel, outcome.event) ? outcome : null);
  // A contest's card has all of its dice.
  const inContest = $derived(
    [outcome, ...Object.values(stage.view.contests)].some(
      (contest) => beat.roll && contest?.rolls?.[beat.roll.characterId],
    ),
  );
  const rolled = $derived(beat.roll && !inContest && isBeside(stage.view, duel, beat.roll));
</script>

<div class="aside" role="group" aria-label={m.stage_meanwhile()}>
  {#if rolled}
    <div class="roll">
      <RollPlate {beat} beside />
      {#if beat.words}<p dir="auto">{beat.words.text}</p>{/if}
    </div>
  {/if}
  <Wagers outcome={fallen} slim />
</div>

<style>
  .aside {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space);

    > :global(:not(.roll)) {
      flex: 1 1 26em;
    }
  }

  .roll {
    display: flex;
    align-items: center;
    gap: 0.8em;
    min-width: 0;
    padding: 0.2em 0.7em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    max-width: 16em;
    font-size: 0.9em;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>

<!-- @component What goes on beside a duel: a bystander's die, apart from the duelists', and the stakes that it is for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel, Outcome } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import Overflow from '$lib/show/scene/Overflow.svelte';
  import RollPlate from './RollPlate.svelte';
  import { isBeside, isContestRoll } from './showing';
  import Wagers from './Wagers.svelte';

  let { duel, outcome }: { duel: Duel; outcome: Outcome | null } = $props();

  const stage = getStage();
  const { view } = $derived(stage);
  const { beat } = $derived(view.stage);
  const fallen = $derived(outcome && isBeside(view, duel, outcome.event) ? outcome : null);
  const rolled = $derived(beat.roll && !isContestRoll(view) && isBeside(view, duel, beat.roll));
</script>

<div class="aside" role="group" aria-label={m.stage_meanwhile()}>
  <Overflow label={m.stage_stakes()}>
    <div class="cards">
      {#if rolled}<div class="roll"><RollPlate {beat} look="aside" /></div>{/if}
      <Wagers outcome={fallen} slim />
    </div>
  </Overflow>
</div>

<style>
  .aside {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 34%;
    font-size: max(0.8125rem, 0.85em);
  }

  .cards {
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
    padding: 0.2em 0.7em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  @container stage (height < 15rem) {
    .aside {
      max-height: 1.8em;
    }
  }
</style>

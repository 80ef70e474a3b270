<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { rivalOf, type Duel } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';

  let { duel }: { duel: Duel } = $props();

  const stage = getStage();
  const reasons = {
    victory: m.stage_end_victory,
    finalFailed: m.stage_end_final_failed,
    conceded: m.stage_end_conceded,
    death: m.stage_end_death,
    calledOff: m.stage_end_called_off,
  };
  const loser = $derived(duel.winner ? stage.name(rivalOf(duel, duel.winner)) : '');
</script>

<div>
  <h2 class="display">
    {duel.winner ? m.stage_victory() : m.stage_no_contest()}
    {#if duel.winner}<span>{stage.name(duel.winner)}</span>{/if}
  </h2>
  <p class="muted">{reasons[duel.ending ?? 'calledOff']({ loser })}</p>
</div>

<style>
  div {
    width: 100%;
    text-align: center;
  }

  h2 {
    color: var(--gold);
    font-size: 3em;
    text-shadow: 0 0 0.5em color-mix(in srgb, var(--gold) 55%, transparent);
  }

  span {
    display: block;
    color: var(--text);
    font-size: 0.5em;
    text-shadow: none;
  }

  p {
    font-size: 0.875em;
  }
</style>

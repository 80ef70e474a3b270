<script lang="ts">
  import { listText, m } from '@plot-armor/messages';
  import { matchOfDuel, rivalOf, sidesOf, type Duel } from '@plot-armor/referee';
  import { sideName } from '$lib/room/sides';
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
  const loser = $derived(duel.winner ? sideName(stage.view, duel, rivalOf(duel, duel.winner)) : '');
  const winners = $derived(sidesOf(duel).find(([captain]) => captain === duel.winner));
  const { tournament } = $derived(stage.view);
  const crowned = $derived(
    duel.winner && tournament?.champion === duel.winner && matchOfDuel(stage.view, duel.id),
  );
</script>

<div class={{ grand: !stage.transparent && !stage.compact }}>
  <h2 class="display">
    {duel.winner ? m.stage_victory() : m.stage_no_contest()}
    {#if winners}<span class={{ team: winners.length > 1, 'sr-only': stage.compact }}>
        {listText(winners.map(stage.name))}
      </span>{/if}
  </h2>
  {#if crowned && tournament}<p class="crown">{m.stage_champion_of(tournament)}</p>
  {:else}<p class="muted">{reasons[duel.ending ?? 'calledOff']({ loser })}</p>{/if}
</div>

<style>
  div {
    width: 100%;
    text-align: center;
  }

  h2 {
    color: var(--gold);
    font-size: 2.1em;
    text-shadow: 0 0 0.5em color-mix(in srgb, var(--gold) 55%, transparent);
  }

  .grand h2 {
    font-size: clamp(2.2em, 12cqh, 3.6em);
  }

  :global(.compact) div {
    padding: 0.2em 0.4em;
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.88);
  }

  span {
    display: block;
    color: var(--text);
    font-size: max(1rem, 0.42em);
    text-shadow: none;
  }

  .team {
    font-size: max(0.875rem, 0.26em);
  }

  .crown {
    color: var(--gold);
    font-weight: 600;
  }

  p {
    font-size: 0.875em;
  }
</style>

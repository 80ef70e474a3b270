<!-- @component What the roll is for, where the player has a choice: the final roll, or whom to cheer. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { cheerEffect, contestOf, rulesOf, stakesAwaiting } from '@plot-armor/referee';
  import Choice from '$lib/ui/Choice.svelte';
  import Select from '$lib/ui/Select.svelte';
  import type { Move } from './move.svelte';

  let { move }: { move: Move } = $props();

  const cheerTexts = {
    helps: m.move_cheer_helps,
    kept: m.move_cheer_kept,
    given: m.move_cheer_given,
    show: m.move_cheer_idle,
  };
  const { view } = $derived(move);
  const win = $derived(rulesOf(view).successesToWin > 1 ? m.stage_final_win_two() : m.stage_final_win());
  const risk = $derived(move.settings.finalRollForgives ? m.stage_final_forgives() : m.stage_final_lose());
  const settle = $derived(contestOf(view, move.id) ? m.move_own_contest() : m.stage_own_conflict());
  const own = $derived(stakesAwaiting(view, move.id) ? settle : m.stage_own_roll());
  const nameOf = (id: string): { name: string } => ({ name: view.characters[id]?.name ?? '' });
  // Two teams' worth of tiles would push the roll buttons off a phone.
  const Sides = $derived(move.sides.length > 3 ? Select : Choice);
</script>

{#if move.mayFinal}
  <div class="final">
    <Choice
      label={m.stage_roll_for()}
      hideLabel
      options={[
        { value: true, label: m.stage_final_roll() },
        { value: false, label: m.stage_ordinary_turn() },
      ]}
      bind:value={() => move.final, (final) => (move.final = final)}
    />
    <p class="small">{move.final ? `${win} ${risk}` : m.stage_ordinary_turn_text()}</p>
  </div>
{:else if move.sides.length > 1}
  <Sides
    label={m.stage_roll_for()}
    hideLabel
    options={move.sides.map((id) => ({
      value: id,
      label: id ? m.stage_cheer(nameOf(id)) : own,
    }))}
    bind:value={() => move.side, (side) => (move.side = side)}
  />
  {#if move.side}
    <p class="small muted">
      {cheerTexts[cheerEffect(view, move.id, move.side)](nameOf(move.side))}
    </p>
  {/if}
{/if}
{#if move.purpose && move.duel?.called}
  <p class="small muted">{m.stage_called({ stat: statName(move.duel.called, view.settings) })}</p>
{/if}

<style>
  .final {
    --accent: var(--gold);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    color: var(--gold);
  }

  p {
    flex: 1 1 auto;
  }

  .final p {
    flex-basis: 14rem;
  }
</style>

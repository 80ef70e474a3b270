<!-- @component What the roll is for, where the player has a choice: the final roll, or whom to cheer. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { conflictOf, rulesOf } from '@plot-armor/referee';
  import Choice from '$lib/ui/Choice.svelte';
  import type { Move } from './move.svelte';

  let { move }: { move: Move } = $props();

  const { view } = $derived(move);
  const win = $derived(rulesOf(view).successesToWin > 1 ? m.stage_final_win_two() : m.stage_final_win());
  const risk = $derived(view.settings.finalRollForgives ? m.stage_final_forgives() : m.stage_final_lose());
  const own = $derived(conflictOf(view, move.id) ? m.stage_own_conflict() : m.stage_own_roll());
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
  <Choice
    label={m.stage_roll_for()}
    hideLabel
    options={move.sides.map((id) => ({
      value: id,
      label: id ? m.stage_cheer({ name: view.characters[id]?.name ?? '' }) : own,
    }))}
    bind:value={() => move.side, (side) => (move.side = side)}
  />
{/if}
{#if move.dueling && move.purpose && move.duel?.called}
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

<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { m } from '@plot-armor/messages';
  import { turningPoint, type Swing } from '@plot-armor/referee';
  import SwingGraph from '$lib/show/chance/SwingGraph.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Player } from './player.svelte';

  let { player, swings }: { player: Player; swings: Swing[] } = $props();

  const SPEEDS = [0.5, 1, 2, 4];
  const stepAt = (seq: number): number => player.steps.findLastIndex(({ events }) => events[0]!.seq <= seq);
  const points = $derived(
    swings.map(({ seq, chance }) => ({ x: stepAt(seq) / Math.max(1, player.last), chance })),
  );
  const turning = $derived(turningPoint(swings));
  const turningStep = $derived(turning === null ? null : stepAt(swings[turning]!.seq));
  const position = $derived(m.show_replay_step({ step: player.index + 1, steps: player.steps.length }));

  function stepBy(move: () => void): void {
    player.pause();
    move();
  }
</script>

<section class="panel" aria-label={m.show_replay_controls()}>
  {#if swings.length > 1}
    <div class="graph">
      <SwingGraph {points} turning={turningStep !== null && turningStep <= player.index ? turning : null} />
      {#if player.index < player.last}
        <div class="ahead" style:left="{(100 * player.index) / player.last}%"></div>
      {/if}
    </div>
  {/if}
  <input
    type="range"
    max={player.last}
    aria-label={m.show_replay_position()}
    aria-valuetext={position}
    bind:value={() => player.index, (index) => player.seek(index)}
  />
  <div class="row">
    <Button variant="ghost" label={m.show_replay_back()} onclick={() => stepBy(() => player.back())}>
      <StepBack size={20} />
    </Button>
    <Button
      variant="primary"
      class="toggle"
      onclick={() => (player.playing ? player.pause() : player.play())}
    >
      {#if player.playing}
        <Pause size={18} />{m.show_replay_pause()}
      {:else if player.index === player.last}
        <RotateCcw size={18} />{m.show_replay_again()}
      {:else}
        <Play size={18} />{m.show_replay_play()}
      {/if}
    </Button>
    <Button variant="ghost" label={m.show_replay_forward()} onclick={() => stepBy(() => player.forward())}>
      <StepForward size={20} />
    </Button>
    <select class="input" aria-label={m.show_replay_speed()} bind:value={player.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
    <p class="muted small">{position}</p>
    {#if turningStep !== null}
      <Button size="sm" onclick={() => stepBy(() => player.seek(turningStep))}>
        <span aria-hidden="true">◆</span>{m.show_chance_turning()}
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .graph {
    position: relative;
    height: 3.5rem;
    border-bottom: 1px solid var(--line);
    /* Half of the slider's thumb, so that the two line up. */
    margin-inline: 8px;
  }

  .ahead {
    position: absolute;
    /* It hides how the duel goes on. */
    inset: -2px -2px 0;
    border-left: 1px solid var(--text);
    background: var(--panel);
  }

  input {
    width: 100%;
    height: 1.5rem;
    accent-color: var(--gold);
    outline-offset: -2px;
    cursor: pointer;
  }

  .row {
    gap: var(--space-1);
  }

  .row :global(.toggle) {
    width: 9rem;
    padding-inline: 0;
  }

  select {
    width: auto;
  }

  p {
    flex: 1 0 7.5rem;
    font-variant-numeric: tabular-nums;
    padding-left: var(--space-2);
  }

  span {
    color: var(--gold);
  }
</style>

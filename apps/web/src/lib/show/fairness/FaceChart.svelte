<!-- @component How often each face fell, against what chance predicts. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { spreadOf } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';

  let { faces }: { faces: number[] } = $props();

  const total = $derived(faces.reduce((sum, count) => sum + count));
  const { expected, low, high } = $derived(spreadOf(total, faces.length));
  const top = $derived(Math.max(high, ...faces) * 1.15);
  const share = (count: number): string => `${(100 * count) / top}%`;
</script>

{#if total === 0}
  <p class="muted">{m.show_dice_faces_none()}</p>
{:else}
  <div class="chart">
    {#each faces as count, index (index)}
      <div role="img" aria-label={m.show_dice_face({ face: index + 1, count, low, high })}>
        <b class="display">{count}</b>
        <div class="plot">
          <span class="band" style:bottom={share(low)} style:height={share(high - low)}></span>
          <span class="bar" style:height={share(count)}></span>
          <span class="line" style:bottom={share(expected)}></span>
        </div>
        <Die sides={faces.length as 6 | 10} face={index + 1} size="min(2.25rem, 90%)" />
      </div>
    {/each}
  </div>
  <p class="muted small">{m.show_dice_faces_text({ count: total })}</p>
{/if}

<style>
  .chart {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;

    :global(svg) {
      margin-inline: auto;
    }
  }

  b {
    font-size: clamp(0.875rem, 4vw, 1.25rem);
    white-space: nowrap;
  }

  .plot {
    position: relative;
    height: 11rem;
    margin-bottom: var(--space-2);
    border-bottom: 1px solid var(--line-strong);
  }

  span {
    position: absolute;
    inset-inline: 0;
  }

  .band {
    border-block: 1px dashed color-mix(in srgb, var(--gold) 60%, transparent);
    background: color-mix(in srgb, var(--gold) 7%, transparent);
  }

  .bar {
    bottom: 0;
    inset-inline: 22%;
    background: linear-gradient(var(--challenger), color-mix(in srgb, var(--challenger) 35%, var(--panel)));
  }

  .line {
    border-top: 2px solid var(--gold);
  }
</style>

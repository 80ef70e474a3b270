<!-- @component A drawing generated from a name. It fills its parent. -->
<script lang="ts">
  import { drawEmblem, rays, type Motif } from './emblem';
  import { moodOf } from './moods';

  interface Props {
    name: string;
    motif?: Motif;
    /** A duelist makes a face for the labels in `moods`. */
    expression?: string;
    /** Draws the whole figure with no ground, standing on its parent's lower edge. */
    cutOut?: boolean;
  }

  let { name, motif = 'duelist', expression, cutOut = false }: Props = $props();

  const { palette, layers } = $derived(drawEmblem(name, motif, moodOf(expression)));
</script>

<svg
  viewBox="0 0 100 100"
  preserveAspectRatio={cutOut ? 'xMidYMax meet' : 'xMidYMid slice'}
  class={{ ground: !cutOut }}
  aria-hidden="true"
  style:--main={palette[0]}
  style:--second={palette[1]}
  style:--hue={palette[2]}
>
  {#if !cutOut}<path class="rays" d={rays} />{/if}
  {#each layers as { d, paint, mirror }, index (index)}
    <path {d} class={paint} />
    {#if mirror}<path {d} class={paint} transform="matrix(-1 0 0 1 100 0)" />{/if}
  {/each}
</svg>

<style>
  svg {
    --halo: oklch(0.46 0.15 var(--hue));
    --night: oklch(0.2 0.07 var(--hue));
    --shade: color-mix(in oklab, var(--main) 50%, oklch(0.33 0.15 var(--hue)));
    --dark: oklch(0.18 0.05 var(--hue));
    --pale: oklch(0.94 0.035 var(--hue));
    --blush: oklch(0.79 0.075 var(--hue));
    display: block;
    width: 100%;
    height: 100%;
  }

  @supports not (color: oklch(0 0 0)) {
    svg {
      --turn: calc(var(--hue) - 30);
      --halo: hsl(var(--turn) 65% 36%);
      --night: hsl(var(--turn) 70% 11%);
      --shade: hsl(var(--turn) 55% 38%);
      --dark: hsl(var(--turn) 60% 9%);
      --pale: hsl(var(--turn) 90% 93%);
      --blush: hsl(var(--turn) 50% 76%);
    }
  }

  .ground {
    background: radial-gradient(circle, var(--halo), var(--night) 80%);
  }

  .rays {
    fill: rgb(255 255 255 / 0.08);
  }

  .shade {
    fill: var(--shade);
  }

  .dark {
    fill: var(--dark);
  }

  .main {
    fill: var(--main);
  }

  .second {
    fill: var(--second);
  }

  .pale {
    fill: var(--pale);
  }

  .blush {
    fill: var(--blush);
  }

  .glow {
    fill: white;
  }

  .line,
  .ink {
    fill: none;
    stroke: var(--second);
    stroke-linecap: round;
  }

  .ink {
    stroke: var(--dark);
    stroke-width: 0.8;
  }
</style>

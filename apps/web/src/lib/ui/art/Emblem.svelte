<!-- @component A drawing generated from a name. It fills its parent. -->
<script lang="ts">
  import { drawEmblem, rays, type Motif } from './emblem';

  let { name, motif = 'duelist' }: { name: string; motif?: Motif } = $props();

  const { palette, layers } = $derived(drawEmblem(name, motif));
</script>

<svg
  viewBox="0 0 100 100"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
  style:--main={palette[0]}
  style:--second={palette[1]}
  style:--hue={palette[2]}
>
  <path class="rays" d={rays} />
  {#each layers as { d, paint, mirror }, index (index)}
    <path {d} class={paint} />
    {#if mirror}<path {d} class={paint} transform="matrix(-1 0 0 1 100 0)" />{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: radial-gradient(circle, oklch(0.46 0.15 var(--hue)), oklch(0.2 0.07 var(--hue)) 80%);
  }

  .rays {
    fill: rgb(255 255 255 / 0.08);
  }

  .shade {
    fill: color-mix(in oklab, var(--main) 50%, oklch(0.33 0.15 var(--hue)));
  }

  .dark {
    fill: oklch(0.18 0.05 var(--hue));
  }

  .main {
    fill: var(--main);
  }

  .second {
    fill: var(--second);
  }

  .pale {
    fill: oklch(0.94 0.035 var(--hue));
  }

  .blush {
    fill: oklch(0.79 0.075 var(--hue));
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
    stroke: oklch(0.18 0.05 var(--hue));
    stroke-width: 0.8;
  }
</style>

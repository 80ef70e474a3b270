<!-- @component A drawing generated from a name. It fills its parent. -->
<script lang="ts">
  import { drawEmblem, rays, type Motif } from './emblem';

  let { name, motif = 'duelist' }: { name: string; motif?: Motif } = $props();

  const { hue, second, layers } = $derived(drawEmblem(name, motif));
</script>

<svg
  viewBox="0 0 100 100"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
  style:--hue={hue}
  style:--second={second}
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
    background: radial-gradient(circle, oklch(0.5 0.15 var(--hue)), oklch(0.2 0.07 var(--hue)) 80%);
  }

  .rays {
    fill: rgb(255 255 255 / 0.08);
  }

  .shade {
    fill: oklch(0.46 0.16 var(--hue));
  }

  .dark {
    fill: oklch(0.16 0.05 var(--hue));
  }

  .main {
    fill: oklch(0.74 0.18 var(--hue));
  }

  .second {
    fill: oklch(0.78 0.17 var(--second));
  }

  .pale {
    fill: oklch(0.94 0.04 var(--hue));
  }

  .glow {
    fill: white;
  }

  .line {
    fill: none;
    stroke: oklch(0.87 0.12 var(--second));
    stroke-linecap: round;
  }
</style>

<!-- @component Scenery generated from a name. It fills its parent. -->
<script lang="ts">
  import { drawLandscape } from './motifs/landscape';

  let { name }: { name: string } = $props();

  const { sky, moon, stars, ranks } = $derived(drawLandscape(name));
</script>

<svg
  viewBox="0 0 1600 900"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
  style:--top={sky[0]}
  style:--horizon={sky[1]}
>
  <path class="stars" d={stars} />
  <path class="moon" d={moon} />
  {#each ranks as { shape, lights }, depth (depth)}
    <path class="rank" d={shape} style:--depth={depth} />
    {#if lights}<path class="lights" d={lights} />{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(
      hsl(var(--top) 65% 11%),
      hsl(var(--top) 52% 30%) 30%,
      hsl(var(--horizon) 78% 62%) 62%
    );
  }

  .stars {
    fill: rgb(255 255 255 / 0.6);
  }

  .moon {
    fill: hsl(var(--horizon) 100% 92%);
    stroke: hsl(var(--horizon) 100% 85% / 0.14);
    stroke-width: 70;
  }

  .rank {
    fill: hsl(var(--top) calc(32% + var(--depth) * 10%) calc(39% - var(--depth) * 14%));
  }

  .lights {
    fill: hsl(var(--horizon) 100% 80% / 0.65);
  }
</style>

<!-- @component The swings as a shape: the challenger leads above the middle line, the defender below. It fills its parent. -->
<script lang="ts">
  interface Props {
    /** `x` runs from 0 to 1. */
    points: { x: number; chance: number }[];
    turning: number | null;
  }

  let { points, turning }: Props = $props();

  const line = $derived(points.map(({ x, chance }) => `${x * 100},${100 - chance * 100}`).join(' '));
  const area = $derived(`0,50 ${line} ${(points.at(-1)?.x ?? 0) * 100},50`);
  const marked = $derived(turning === null ? undefined : points[turning]);
</script>

<div aria-hidden="true">
  {#each ['challenger', 'defender'] as side, half (side)}
    <svg viewBox="0 {half * 50} 100 50" preserveAspectRatio="none" style:color="var(--{side})">
      <polygon points={area} />
      <polyline points={line} />
    </svg>
  {/each}
  {#if marked}<i style:left="{marked.x * 100}%" style:bottom="{marked.chance * 100}%"></i>{/if}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    background: var(--sunken);
  }

  svg {
    display: block;
    width: 100%;
    height: 50%;

    &:first-child {
      box-shadow: 0 1px 0 var(--line-strong);
    }
  }

  polygon {
    fill: currentcolor;
    opacity: 0.28;
  }

  polyline {
    fill: none;
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  i {
    position: absolute;
    width: 0.8rem;
    height: 0.8rem;
    border: 2px solid var(--ink);
    background: var(--gold);
    box-shadow: 0 0 12px var(--gold);
    transform: translate(-50%, 50%) rotate(45deg);
  }
</style>

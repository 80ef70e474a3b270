<!-- @component Shows a part of a drawing. It fills its parent. -->
<script lang="ts">
  import type { Shape } from './drawing';

  interface Props {
    shapes: Shape[];
    viewBox: string;
    /** The SVG's `preserveAspectRatio`. */
    fit?: string;
  }

  let { shapes, viewBox, fit = 'xMidYMid slice' }: Props = $props();
</script>

<svg {viewBox} preserveAspectRatio={fit} aria-hidden="true">
  {#each shapes as { d, color, width, matrix }, index (index)}
    <path
      {d}
      fill={width ? 'none' : color}
      stroke={width ? color : undefined}
      stroke-width={width}
      transform={matrix && `matrix(${matrix.join()})`}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

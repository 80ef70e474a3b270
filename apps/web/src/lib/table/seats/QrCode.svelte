<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  const { data, size } = $derived(encode(text, { border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  style:--squares={size}
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label={m.gm_qr()}
  shape-rendering="crispEdges"
>
  <path d={path} />
</svg>

<style>
  svg {
    align-self: center;
    flex: none;
    width: clamp(12rem, var(--squares) * 3px, 100%);
    border-radius: var(--radius);
    background: white;
  }
</style>

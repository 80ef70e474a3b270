<!-- @component A drawn place. It fills its parent. -->
<script lang="ts">
  import type { Backdrop } from '@plot-armor/referee';
  import Drawing from './Drawing.svelte';
  import { drawPlace, PLACE_FRAME } from './places/draw';

  let { backdrop }: { backdrop: Backdrop } = $props();
</script>

<Drawing shapes={drawPlace(backdrop)} viewBox={PLACE_FRAME} />

<!-- @component What people at a table with no GM are asking of each other. -->
<script lang="ts">
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import RequestCard from './RequestCard.svelte';

  const room = getRoom();
</script>

<div class={['stack', { 'sr-only': Object.keys(room.view.requests).length === 0 }]} aria-live="polite">
  {#each inOrder(room.view.requests) as request (request.id)}<RequestCard {request} />{/each}
</div>

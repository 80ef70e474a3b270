<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AssignForm from './AssignForm.svelte';
  import { seated } from './seated';
  import SeatRow from './SeatRow.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
</script>

<Dialog title={m.gm_seats()} {onclose}>
  <ul class="plain-list">
    {#each seated(room.view) as seat (seat.id)}<SeatRow {seat} />{/each}
  </ul>
  {#if room.isGm}<AssignForm />{:else}<p class="muted small">{m.nogm_seats_help()}</p>{/if}
</Dialog>

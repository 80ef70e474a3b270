<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { SeatAnswer } from '@plot-armor/protocol';
  import type { Seat } from '@plot-armor/referee';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import SeatLink from './SeatLink.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const room = getRoom();
  const task = new Task();
  let issued = $state<SeatAnswer | null>(null);

  async function press(): Promise<void> {
    if (issued) onclose();
    else issued = await task.run(() => api.relinkSeat(room.key, seat.id));
  }
</script>

<Dialog
  title={m.gm_relink_title(seat)}
  description={issued ? m.gm_relink_done(seat) : m.gm_relink_help()}
  {onclose}
>
  {#if issued}<SeatLink token={issued.token} />{/if}
  <Problem text={task.error} />
  {#snippet footer()}
    {#if !issued}<Button variant="ghost" onclick={onclose}>{m.common_cancel()}</Button>{/if}
    <Button variant={issued ? 'secondary' : 'primary'} busy={task.busy} onclick={press}>
      {issued ? m.gm_done() : m.gm_relink_action()}
    </Button>
  {/snippet}
</Dialog>

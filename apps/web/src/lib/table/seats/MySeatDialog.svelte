<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import SeatLink from './SeatLink.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const current = $derived(room.view.seats[room.you ?? '']?.name ?? '');
  let name = $derived(current);
  // Hidden until asked for, as this screen may be on a stream.
  let shown = $state(false);

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (name.trim() === current || (await sender.send({ type: 'seat.rename', name }))) onclose();
  }
</script>

<Dialog title={m.gm_my_seat()} {onclose}>
  <form onsubmit={rename}>
    <TextField label={m.gm_my_name()} error={sender.fault('name') ?? sender.error} bind:value={name} />
    <Button type="submit" busy={sender.busy}>{m.gm_rename()}</Button>
  </form>
  <h3 class="eyebrow">{m.gm_move_seat()}</h3>
  <p class="muted">{m.gm_move_seat_help()}</p>
  {#if shown}
    <SeatLink token={room.key.token} />
  {:else}
    <div><Button onclick={() => (shown = true)}><Smartphone size={18} />{m.gm_show_link()}</Button></div>
  {/if}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
</style>

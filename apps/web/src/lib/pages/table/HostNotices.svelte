<!-- @component What whoever looks after the table must hear of: their link, and storage that runs short. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { unkeptLinks } from '$lib/room/unkept-links.svelte';
  import SeatLink from '$lib/table/seats/SeatLink.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';

  const room = getRoom();
  const { storage } = $derived(room.link);
  const shortage = $derived.by(() => {
    if (storage?.room === 'full') return m.server_storage_full();
    if (storage?.server === 'full') return m.server_full();
    if (storage?.room === 'low')
      return m.seats_storage_low({ percent: Math.floor((100 * storage.bytes) / storage.limit) });
    return storage?.server === 'low' ? m.seats_server_low() : undefined;
  });
  let dismissed = $state<string>();

  const kept = (): void => unkeptLinks.set(room.id, false);
</script>

<div role="status">
  {#if shortage && shortage !== dismissed}
    <p class="small">
      <span>{shortage}</span>
      <Button variant="ghost" size="sm" onclick={() => (dismissed = shortage)}>{m.common_close()}</Button>
    </p>
  {/if}
</div>

{#if unkeptLinks.has(room.id)}
  <p class="small">
    <span>{m.seats_keep_link()}</span>
    <DialogButton variant="gold" size="sm">
      {m.seats_show_link()}
      {#snippet dialog(onclose)}
        <Dialog title={m.gm_seat_link()} description={m.seats_keep_link_help()} {onclose}>
          <SeatLink token={room.key.token} />
          {#snippet footer()}<Button variant="primary" onclick={kept}>{m.seats_link_kept()}</Button>{/snippet}
        </Dialog>
      {/snippet}
    </DialogButton>
    <Button variant="ghost" size="sm" onclick={kept}>{m.common_close()}</Button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-left: 3px solid var(--gold);
    background: var(--raised);
  }

  span {
    flex: 1 1 16rem;
  }
</style>

<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import UserX from '@lucide/svelte/icons/user-x';
  import { listText, m } from '@plot-armor/messages';
  import { inOrder, type Seat } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import RelinkDialog from './RelinkDialog.svelte';

  let { seat }: { seat: Seat } = $props();

  const room = getRoom();
  const cast = $derived(inOrder(room.view.characters).filter(({ seatId }) => seatId === seat.id));
  let open = $state<'relink' | 'promote' | 'remove' | null>(null);
  const isYours = $derived(seat.id === room.you);
  const promotion = $derived(
    room.isGm
      ? { action: m.gm_promote(), title: m.gm_promote_title(seat), description: m.gm_promote_help(seat) }
      : isYours
        ? { action: m.nogm_take_role(), title: m.nogm_take_title(), description: m.nogm_take_help() }
        : {
            action: m.nogm_give_role(),
            title: m.gm_promote_title(seat),
            description: m.nogm_give_help(seat),
          },
  );
  const onclose = (): void => void (open = null);
</script>

<li class="row">
  <p><b>{seat.name}</b> <span class="muted small">{listText(cast.map(({ name }) => name))}</span></p>
  {#if !room.presence.seats.includes(seat.id)}<span class="badge">{m.table_away()}</span>{/if}
  {#if seat.id === room.view.gm}
    <span class="badge">{m.table_gm()}</span>
  {:else}
    {#if isYours}<span class="badge">{m.nogm_host()}</span>{/if}
    <Menu label={m.gm_seat_menu(seat)}>
      {#if room.isGm}<MenuItem onselect={() => (open = 'relink')}>
          <KeyRound size={16} />{m.gm_relink()}
        </MenuItem>{/if}
      <MenuItem onselect={() => (open = 'promote')}><Crown size={16} />{promotion.action}</MenuItem>
      {#if !isYours}<MenuItem danger onselect={() => (open = 'remove')}>
          <UserX size={16} />{m.gm_remove()}
        </MenuItem>{/if}
    </Menu>
  {/if}
</li>

{#if open === 'relink'}
  <RelinkDialog {seat} {onclose} />
{:else if open === 'promote'}
  <ConfirmCommand command={{ type: 'seat.promote', seatId: seat.id }} {...promotion} danger {onclose} />
{:else if open === 'remove'}
  <ConfirmCommand
    command={{ type: 'seat.remove', seatId: seat.id }}
    title={m.gm_remove_title(seat)}
    description={room.isGm ? m.gm_remove_help() : m.nogm_remove_help()}
    action={m.gm_remove()}
    danger
    {onclose}
  />
{/if}

<style>
  li {
    min-height: 2.5rem;
    border-bottom: 1px solid var(--line);
  }

  p {
    flex: 1;
  }
</style>

<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Prepared } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import ItemDialog from './ItemDialog.svelte';

  interface Props {
    item: Prepared;
    title: string;
    send: (command: NewCommand) => unknown;
    move: (by: number) => unknown;
  }

  let { item, title, send, move }: Props = $props();

  const room = getRoom();
  const { id: itemId, place, plan, label, notes, done } = $derived(item);
  let open = $state<'edit' | 'remove' | null>(null);
  const onclose = (): void => void (open = null);
</script>

<Menu label={m.prep_item_menu({ title })}>
  <MenuItem onselect={() => (open = 'edit')}><Pencil size={16} />{m.common_edit()}</MenuItem>
  <MenuItem onselect={() => send({ type: 'prep.edit', itemId, done: !done })}>
    {#if done}<RotateCcw size={16} />{m.prep_reuse()}{:else}<Check size={16} />{m.prep_skip()}{/if}
  </MenuItem>
  <MenuItem onselect={() => send({ type: 'prep.add', plan, label, notes, place: place + 1 })}>
    <Copy size={16} />{m.prep_copy()}
  </MenuItem>
  <MenuItem disabled={place === 0} onselect={() => move(-1)}><ArrowUp size={16} />{m.prep_up()}</MenuItem>
  <MenuItem disabled={place === Object.keys(room.view.runSheet).length - 1} onselect={() => move(1)}>
    <ArrowDown size={16} />{m.prep_down()}
  </MenuItem>
  <MenuItem danger onselect={() => (open = 'remove')}><Trash size={16} />{m.common_delete()}</MenuItem>
</Menu>

{#if open === 'edit'}
  <ItemDialog of={item} {onclose} />
{:else if open === 'remove'}
  <ConfirmCommand
    command={{ type: 'prep.remove', itemId }}
    title={m.prep_remove({ title })}
    description={m.prep_remove_help()}
    action={m.common_delete()}
    danger
    {onclose}
  />
{/if}

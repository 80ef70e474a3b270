<!-- @component What the GM may do to an open conflict. -->
<script lang="ts">
  import MailOpen from '@lucide/svelte/icons/mail-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import type { Conflict } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  let { conflict }: { conflict: Conflict } = $props();

  const room = getRoom();
  const sender = new Sender();
  let rewording = $state(false);
</script>

{#if room.isGm}
  <Menu label={m.gm_conflict_of({ name: room.view.characters[conflict.characterId]?.name ?? '' })}>
    {#if !conflict.stakes}
      <MenuItem onselect={() => sender.send({ type: 'stakes.reveal', of: conflict.id })}>
        <MailOpen size={16} />{m.gm_open_envelope()}
      </MenuItem>
    {/if}
    <MenuItem onselect={() => (rewording = true)}><Pencil size={16} />{m.gm_reword()}</MenuItem>
    <MenuItem danger onselect={() => sender.send({ type: 'conflict.withdraw', conflictId: conflict.id })}>
      <X size={16} />{m.gm_withdraw()}
    </MenuItem>
  </Menu>
  <Problem text={sender.error} />
  {#if rewording}<ConflictDialog {conflict} onclose={() => (rewording = false)} />{/if}
{/if}

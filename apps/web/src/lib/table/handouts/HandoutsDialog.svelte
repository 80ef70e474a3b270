<!-- @component The GM's handouts, prepared and revealed. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import HandoutEditor from './HandoutEditor.svelte';
  import HandoutTile from './HandoutTile.svelte';
  import RevealDialog from './RevealDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const handouts = $derived(inOrder(room.view.handouts).toReversed());
  let open = $state<{ act: 'reveal' | 'edit' | 'delete'; id: string } | null>(null);
  const chosen = $derived(open && room.view.handouts[open.id]);
  const back = (): void => void (open = null);
</script>

<Dialog
  title={m.gm_handouts()}
  description={handouts.length > 0 ? undefined : m.gm_handouts_none()}
  {onclose}
>
  <ul class="plain-list stack">
    {#each handouts as handout (handout.id)}
      {const id = $derived(handout.id)}
      <li>
        <HandoutTile {handout} view={room.view} roomId={room.id} onclick={() => (room.reading = id)} />
        {#if handout.shownTo !== 'all'}
          <Button
            variant="gold"
            size="sm"
            aria-label={m.gm_reveal_title(handout)}
            onclick={() => (open = { act: 'reveal', id })}
          >
            {m.gm_reveal()}
          </Button>
        {/if}
        <Menu label={m.gm_handout_menu(handout)}>
          <MenuItem onselect={() => (open = { act: 'edit', id })}>
            <Pencil size={16} />{m.common_edit()}
          </MenuItem>
          <MenuItem danger onselect={() => (open = { act: 'delete', id })}>
            <Trash size={16} />{m.common_delete()}
          </MenuItem>
        </Menu>
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <DialogButton variant="primary">
      <Plus size={18} />{m.gm_handout_write()}
      {#snippet dialog(onclose)}<HandoutEditor {onclose} />{/snippet}
    </DialogButton>
  {/snippet}
</Dialog>

{#if chosen && open?.act === 'reveal'}
  <RevealDialog handout={chosen} onclose={back} />
{:else if chosen && open?.act === 'edit'}
  <HandoutEditor handout={chosen} onclose={back} />
{:else if chosen}
  <ConfirmCommand
    command={{ type: 'handout.delete', handoutId: chosen.id }}
    title={m.gm_handout_delete(chosen)}
    description={chosen.revealedAt ? m.gm_handout_delete_shown() : m.gm_handout_delete_private()}
    action={m.common_delete()}
    danger
    onclose={back}
  />
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>

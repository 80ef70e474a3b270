<!-- @component What the GM, or with no GM anyone, may do to an open conflict or contest. -->
<script lang="ts">
  import MailOpen from '@lucide/svelte/icons/mail-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import type { Conflict, Contest } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { namesOf } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  let { conflict }: { conflict: Conflict | Contest } = $props();

  const room = getRoom();
  const sender = new Sender();
  const single = $derived('characterId' in conflict ? conflict : undefined);
  const label = $derived(
    'characterId' in conflict
      ? m.gm_conflict_of({ name: namesOf(room.view, [conflict.characterId]) })
      : m.gm_contest_of({ names: namesOf(room.view, conflict.characters) }),
  );
  let rewording = $state(false);

  function withdraw(): void {
    const { id } = conflict;
    void sender.send(
      single ? { type: 'conflict.withdraw', conflictId: id } : { type: 'contest.withdraw', contestId: id },
    );
  }
</script>

{#if room.isDirector}
  <Menu {label}>
    {#if !conflict.stakes}
      <MenuItem onselect={() => sender.send({ type: 'stakes.reveal', of: conflict.id })}>
        <MailOpen size={16} />{m.gm_open_envelope()}
      </MenuItem>
    {/if}
    {#if single}<MenuItem onselect={() => (rewording = true)}>
        <Pencil size={16} />{m.gm_reword()}
      </MenuItem>{/if}
    <MenuItem danger onselect={withdraw}>
      <X size={16} />{m.gm_withdraw()}
    </MenuItem>
  </Menu>
  <Problem text={sender.error} />
  {#if rewording}<ConflictDialog conflict={single} onclose={() => (rewording = false)} />{/if}
{/if}

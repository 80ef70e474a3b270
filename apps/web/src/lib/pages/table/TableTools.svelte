<!-- @component T9: the tools that everyone seated has at a table with no GM, and the host's menu. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { m } from '@plot-armor/messages';
  import OpenConflictButton from '$lib/play/conflicts/OpenConflictButton.svelte';
  import TournamentButton from '$lib/play/tournament/TournamentButton.svelte';
  import { getRoom } from '$lib/room/context';
  import type { GmParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import UndoDialog from '$lib/table/gm/UndoDialog.svelte';
  import SceneMenu from '$lib/table/time/SceneMenu.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import MoreMenu from './MoreMenu.svelte';

  let { parts }: { parts: GmParts } = $props();

  const room = getRoom();
  const sender = new Sender();
</script>

<div class="stack" style:--gap="0.375rem">
  <div class="row">
    <h2 class="eyebrow">{m.nogm_tools()}</h2>
    <DialogButton variant="ghost" size="sm" label={m.gm_undo()}>
      <Undo2 size={16} />
      {#snippet dialog(onclose)}<UndoDialog {onclose} />{/snippet}
    </DialogButton>
    {#if room.isHost}<MoreMenu {parts} />{/if}
  </div>
  {#if parts.Decisions}<parts.Decisions />{/if}
  <OpenConflictButton size="sm" />
  <div class="row wide"><SceneMenu {parts} {sender} /><TournamentButton /></div>
  <Problem text={sender.error} />
</div>

<style>
  .row {
    column-gap: 0;
  }

  h2,
  .wide > :global(.button) {
    flex: 1 0 auto;
  }

  @media (width < 64rem) {
    .stack :global(.button) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }
</style>

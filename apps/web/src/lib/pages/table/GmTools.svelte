<!-- @component The GM's tools, under the cast. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { m } from '@plot-armor/messages';
  import HandoutsDialog from '$lib/table/handouts/HandoutsDialog.svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { GmParts } from '$lib/room/game';
  import MoreMenu from './MoreMenu.svelte';
  import OpenConflictButton from '$lib/play/conflicts/OpenConflictButton.svelte';
  import SceneMenu from '$lib/table/time/SceneMenu.svelte';
  import StartDuelButton from '$lib/play/duel/StartDuelButton.svelte';
  import TournamentButton from '$lib/play/tournament/TournamentButton.svelte';
  import UndoDialog from '$lib/table/gm/UndoDialog.svelte';

  let { parts }: { parts: GmParts } = $props();

  const sender = new Sender();
</script>

<div class="tools stack">
  <div class="line">
    <h2 class="eyebrow">{m.table_gm_tools()}</h2>
    <DialogButton variant="ghost" size="sm" label={m.gm_undo()}>
      <Undo2 size={16} />
      {#snippet dialog(onclose)}<UndoDialog {onclose} />{/snippet}
    </DialogButton>
    <MoreMenu {parts} />
  </div>

  {#if parts.Decisions}<parts.Decisions />{/if}
  <div class="pair"><StartDuelButton size="sm" /><TournamentButton /></div>
  <OpenConflictButton size="sm" />

  <div class="pair">
    <SceneMenu {parts} {sender} />
    <DialogButton size="sm">
      <ScrollText size={16} />{m.gm_handouts()}
      {#snippet dialog(onclose)}<HandoutsDialog {onclose} />{/snippet}
    </DialogButton>
  </div>
  <Problem text={sender.error} />
</div>

<style>
  .tools {
    --gap: 0.375rem;
  }

  .line {
    display: flex;
    align-items: center;

    > :first-child {
      flex: 1;
    }
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 0;

    > :global(.button) {
      flex: 1 0 auto;
      padding-inline: 0.6em;
    }
  }

  @media (width < 64rem) {
    .tools :global(.button) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }
</style>

<!-- @component The GM accepts or declines a proposed duel, and its author may take it back. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Proposal } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import DuelDialog from './DuelDialog.svelte';

  let { proposal }: { proposal: Proposal } = $props();

  const room = getRoom();
  const sender = new Sender();
</script>

{#if room.isGm || proposal.by === room.you}
  <div class="row">
    {#if room.isGm}
      <DialogButton variant="primary" size="sm">
        {m.gm_accept()}
        {#snippet dialog(onclose)}<DuelDialog from={proposal} {onclose} />{/snippet}
      </DialogButton>
    {/if}
    <Button
      variant="ghost"
      size="sm"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'proposal.drop', proposalId: proposal.id })}
    >
      {room.isGm ? m.gm_decline() : m.gm_take_back()}
    </Button>
    <Problem text={sender.error} />
  </div>
{/if}

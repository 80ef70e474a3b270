<!-- @component The GM, or the players whom it awaits, answer a proposed duel. Its author may take it back. -->
<script lang="ts">
  import { listText, m, seatName } from '@plot-armor/messages';
  import { startsByAgreement, yetToAgree, type Proposal } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import DuelDialog from './DuelDialog.svelte';

  let { proposal }: { proposal: Proposal } = $props();

  const room = getRoom();
  const sender = new Sender();
  const awaited = $derived(startsByAgreement(room.view) ? yetToAgree(room.view, proposal) : []);
  const asked = $derived(awaited.includes(room.you ?? ''));
</script>

{#if room.isGm || proposal.by === room.you || awaited.length > 0}
  <div class="row">
    {#if room.isGm}
      <DialogButton variant="primary" size="sm">
        {m.gm_accept()}
        {#snippet dialog(onclose)}<DuelDialog from={proposal} {onclose} />{/snippet}
      </DialogButton>
    {:else if asked}
      <span class="muted small">{m.ask_track({ count: proposal.track ?? room.view.settings.track })}</span>
      <Button
        variant="gold"
        size="sm"
        busy={sender.busy}
        onclick={() => sender.send({ type: 'proposal.accept', proposalId: proposal.id })}
      >
        {m.ask_agree()}
      </Button>
    {:else if awaited.length > 0}
      <span class="muted small">
        {m.ask_waiting({ names: listText(awaited.map((id) => seatName(room.view, id))) })}
      </span>
    {/if}
    {#if room.isGm || asked || proposal.by === room.you}<Button
        variant="ghost"
        size="sm"
        busy={sender.busy}
        onclick={() => sender.send({ type: 'proposal.drop', proposalId: proposal.id })}
      >
        {room.isGm || asked ? m.gm_decline() : m.gm_take_back()}
      </Button>{/if}
    <Problem text={sender.error} />
  </div>
{/if}

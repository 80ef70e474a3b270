<!-- @component An open claim to the Protagonist's role, for the GM to have fought or to award. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import Choice from '$lib/ui/Choice.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import DuelDialog from '$lib/play/duel/DuelDialog.svelte';

  let { claimant, holder }: { claimant: Character; holder: Character } = $props();
</script>

<div class="claim row">
  <p class="small">{m.gm_claim({ claimant: claimant.name, holder: holder.name })}</p>
  <DialogButton variant="gold" size="sm">
    {m.gm_claim_duel()}
    {#snippet dialog(onclose)}
      <DuelDialog
        from={{
          id: `${claimant.id}:${holder.id}`,
          duelists: [claimant.id, holder.id],
          stakes: { win: m.gm_claim_stakes(claimant), lose: m.gm_claim_stakes(holder) },
        }}
        fixed
        {onclose}
      />
    {/snippet}
  </DialogButton>
  <DialogButton variant="ghost" size="sm">
    {m.gm_award()}
    {#snippet dialog(onclose)}
      {let upheld = $state(true)}
      <ConfirmCommand
        command={{ type: 'claim.award', characterId: claimant.id, upheld }}
        title={m.gm_award_title()}
        description={m.gm_award_help()}
        action={m.gm_award()}
        {onclose}
      >
        <Choice
          label={m.gm_award_to()}
          options={[
            { value: true, label: claimant.name },
            { value: false, label: holder.name },
          ]}
          bind:value={upheld}
        />
      </ConfirmCommand>
    {/snippet}
  </DialogButton>
</div>

<style>
  .claim {
    gap: var(--space-1);
    padding-left: var(--space-2);
    border-left: 3px solid var(--gold);
  }

  p {
    width: 100%;
  }
</style>

<!-- @component The open conflicts and proposed duels, and how the last conflict came out. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder, type PlainEvent } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ConflictCard from './ConflictCard.svelte';
  import Stakes from './Stakes.svelte';
  import WagerCard from './WagerCard.svelte';

  let { outcome, slim = false }: { outcome: PlainEvent | null; slim?: boolean } = $props();

  const stage = getStage();
  const { conflicts, proposals } = $derived(stage.view);
</script>

{#if outcome?.type === 'conflict.settled'}
  <WagerCard
    {slim}
    title={(outcome.won ? m.stage_conflict_won : m.stage_conflict_lost)({
      name: stage.name(outcome.characterId),
    })}
  >
    <p class="outcome prose">{outcome.outcome}</p>
  </WagerCard>
{/if}
{#each inOrder(conflicts) as conflict (conflict.id)}<ConflictCard {conflict} {slim} />{/each}
{#each inOrder(proposals) as proposal (proposal.id)}
  {const [challenger = '', defender = ''] = $derived(proposal.duelists.map(stage.name))}
  <WagerCard {slim} title={m.stage_proposal({ challenger, defender })}>
    {#snippet actions()}
      {#if stage.room}<Lazy
          load={() => import('$lib/play/duel/ProposalActions.svelte')}
          props={{ proposal }}
        />{/if}
    {/snippet}
    <Stakes wager={proposal} labels={[challenger, defender].map((name) => m.stage_if_wins({ name }))} />
  </WagerCard>
{/each}

<style>
  .outcome {
    padding: 0 0.7em 0.5em;
    color: var(--gold);
    font-size: 1.1em;
  }
</style>

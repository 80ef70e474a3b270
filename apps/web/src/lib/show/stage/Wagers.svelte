<!-- @component The open conflicts, contests and proposed duels, and how the last of them came out. -->
<script lang="ts">
  import { listText, logLineOf, m } from '@plot-armor/messages';
  import { inOrder, sidesOf, type Outcome } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ConflictCard from './ConflictCard.svelte';
  import Fell from './Fell.svelte';
  import Stakes from './Stakes.svelte';
  import WagerCard from './WagerCard.svelte';

  let { outcome, slim = false }: { outcome: Outcome | null; slim?: boolean } = $props();

  const stage = getStage();
  const game = getGame();
  const { conflicts, contests, proposals } = $derived(stage.view);
  const event = $derived(outcome?.event);
  // A contest keeps its card as it settles.
  const allContests = $derived([
    ...(event?.type === 'contest.settled'
      ? [{ ...event, id: event.contestId, rolls: outcome?.rolls, results: outcome?.results }]
      : []),
    ...inOrder(contests),
  ]);
</script>

{#if event?.type === 'conflict.settled'}
  <WagerCard
    {slim}
    tone={event.won ? 'success' : 'danger'}
    title={(event.won ? m.stage_conflict_won : m.stage_conflict_lost)({
      name: stage.name(event.characterId),
    })}
  >
    <Fell text={event.outcome} />
  </WagerCard>
{:else if event && event.type !== 'contest.settled'}
  <WagerCard {slim} tone="danger" title={logLineOf(game.log, event, stage.view)?.text ?? ''} />
{/if}
{#each allContests as contest (contest.id)}
  <Lazy load={() => import('./ContestCard.svelte')} props={{ contest, slim }} />
{/each}
{#each inOrder(conflicts) as conflict (conflict.id)}<ConflictCard {conflict} {slim} />{/each}
{#each inOrder(proposals) as proposal (proposal.id)}
  {const sides = $derived(sidesOf(proposal))}
  {const [challenger = '', defender = ''] = $derived(sides.map((side) => listText(side.map(stage.name))))}
  <WagerCard
    {slim}
    title={(sides[0].length > 1 ? m.scene_team_proposal : m.stage_proposal)({ challenger, defender })}
  >
    {#snippet actions()}
      {#if stage.room}<Lazy
          load={() => import('$lib/play/duel/ProposalActions.svelte')}
          props={{ proposal }}
        />{/if}
    {/snippet}
    <Stakes
      wager={proposal}
      labels={sides.map(([captain = '', ...partners]) =>
        (partners.length > 0 ? m.scene_if_team_wins : m.stage_if_wins)({ name: stage.name(captain) }),
      )}
    />
  </WagerCard>
{/each}

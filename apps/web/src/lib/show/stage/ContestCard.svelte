<!-- @component An open contest with its stakes, or a settled one with those that fell. -->
<script lang="ts">
  import { contestReason, m, statName } from '@plot-armor/messages';
  import { hasGm, type Contest, type EventOf, type Outcome } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ContestDice from './ContestDice.svelte';
  import Fell from './Fell.svelte';
  import Stakes from './Stakes.svelte';
  import WagerCard from './WagerCard.svelte';

  type Settled = EventOf<'contest.settled'> & Omit<Outcome, 'event'>;

  let { contest, slim }: { contest: Contest | Settled; slim: boolean } = $props();

  const stage = getStage();
  const { log } = getGame();
  const { characters, rolls = {}, results = {} } = $derived(contest);
  const opposed = $derived(contest.kind === 'opposed');
  const [first = '', second = ''] = $derived(characters.map(stage.name));

  function verdict({ outcome }: Settled): string {
    if (outcome === 'tie') return m.scene_contest_tie();
    if (opposed) return m.scene_contest_won({ name: outcome === 'win' ? first : second });
    return outcome === 'win' ? m.scene_group_won() : m.scene_group_lost();
  }
</script>

{#if 'outcome' in contest}
  {const reason = $derived(contestReason(contest, { game: log, character: (id) => stage.name(id ?? '') }))}
  <WagerCard {slim} title={verdict(contest)}>
    <div>
      <ContestDice {characters} {rolls} {results} {slim} />
      {#if reason}<p class="muted">{reason}</p>{/if}
      <Fell text={contest.fell ?? (hasGm(stage.view) ? m.scene_nothing_falls() : m.nogm_nothing_falls())} />
    </div>
  </WagerCard>
{:else}
  <WagerCard
    {slim}
    title={opposed
      ? m.scene_contest({ first, second })
      : m.scene_group({ needed: Math.ceil(characters.length / 2), count: characters.length })}
  >
    {#snippet actions()}
      {#if contest.stat}<span class="badge">{statName(contest.stat, stage.view.settings)}</span>{/if}
      {#if stage.room?.isDirector}
        <Lazy
          load={() => import('$lib/play/conflicts/ConflictActions.svelte')}
          props={{ conflict: contest }}
        />
      {/if}
    {/snippet}
    <div>
      <ContestDice {characters} {rolls} {results} {slim} />
      <Stakes
        wager={contest}
        labels={opposed
          ? [first, second].map((name) => m.stage_if_wins({ name }))
          : [m.stage_if_won(), m.stage_if_lost()]}
        --win={opposed ? undefined : 'var(--success)'}
        --lose={opposed ? undefined : 'var(--danger)'}
      />
    </div>
  </WagerCard>
{/if}

<style>
  p {
    padding-inline: 0.8em;
    font-size: max(0.75rem, 0.9em);
    line-height: 1.25;
  }
</style>

<script lang="ts">
  import { m, periodName } from '@plot-armor/messages';
  import { inOrder, type Span } from '@plot-armor/referee';
  import SceneHandouts from '$lib/table/handouts/SceneHandouts.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { latest } from './beats';
  import ConflictCard from './ConflictCard.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Lineup from './Lineup.svelte';
  import RollPlate from './RollPlate.svelte';
  import Stakes from './Stakes.svelte';
  import Subtitle from './Subtitle.svelte';
  import WagerCard from './WagerCard.svelte';

  let { transparent }: { transparent: boolean } = $props();

  const stage = getStage();
  const game = getGame();
  const label = $derived(game.sceneLabel?.(stage.view));
  const { time, conflicts, proposals, room } = $derived(stage.view);
  const { recent, rolling } = $derived(stage.feed);
  const picture = $derived(transparent ? null : stage.picture(time.picture));
  const backed = $derived(transparent || picture !== null);
  const period = (span: Span): string => periodName(room.ruleset, span, time[span].number);
  const heading = $derived(
    [period('episode'), time.episode.title, time.scene.title && period('scene')].filter(Boolean),
  );
  const since = $derived(
    latest(recent, ['duel.ended', 'conflict.opened'], time.scene.since)?.seq ?? time.scene.since,
  );
  const beat = $derived(rolling ?? latest(recent, ['roll.made', 'conflict.settled'], since));
  const crowded = $derived(Object.keys({ ...conflicts, ...proposals }).length > 0);
</script>

{#if picture}<img src={picture} alt="" />{/if}
<div class="scene">
  <hgroup class={{ backed }}>
    <p class="eyebrow">{heading.join(' · ')}</p>
    <h2 class="display">{time.scene.title || period('scene')}</h2>
    {#if label}<p class="badge">{label}</p>{/if}
  </hgroup>

  <div class="middle" style:align-items={transparent ? 'end' : undefined}>
    {#if beat}
      <div class={{ backed }}><RollPlate {since} /></div>
    {:else if !backed}
      <Lineup small={crowded} />
    {/if}
  </div>
  {#if beat}<Subtitle {since} />{/if}

  {#if beat?.type === 'conflict.settled'}
    <WagerCard
      title={(beat.won ? m.stage_conflict_won : m.stage_conflict_lost)({
        name: stage.name(beat.characterId),
      })}
    >
      <p class="outcome prose">{beat.outcome}</p>
    </WagerCard>
  {/if}
  {#each inOrder(conflicts) as conflict (conflict.id)}<ConflictCard {conflict} />{/each}
  {#each inOrder(proposals) as proposal (proposal.id)}
    {const [challenger = '', defender = ''] = $derived(proposal.duelists.map(stage.name))}
    <WagerCard title={m.stage_proposal({ challenger, defender })}>
      {#snippet actions()}
        {#if stage.room}<Lazy
            load={() => import('$lib/play/duel/ProposalActions.svelte')}
            props={{ proposal }}
          />{/if}
      {/snippet}
      <Stakes wager={proposal} labels={[challenger, defender].map((name) => m.stage_if_wins({ name }))} />
    </WagerCard>
  {/each}
  <SceneHandouts feed={stage.feed} roomId={stage.roomId} />
</div>

<style>
  img {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .scene {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 17em;
  }

  hgroup {
    align-self: center;
    padding-top: 0.6em;
    text-align: center;
  }

  h2 {
    font-size: clamp(1.8em, 6cqw, 2.8em);
  }

  .backed {
    padding: 0.5em 1.2em;
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.85);
  }

  .middle {
    display: grid;
    flex: 1;
    place-items: center;
  }

  .outcome {
    padding: 0 0.7em 0.5em;
    color: var(--gold);
    font-size: 1.1em;
  }
</style>

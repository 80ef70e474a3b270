<script lang="ts">
  import { periodName } from '@plot-armor/messages';
  import type { Span } from '@plot-armor/referee';
  import SceneHandouts from '$lib/table/handouts/SceneHandouts.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Lineup from './Lineup.svelte';
  import RollPlate from './RollPlate.svelte';
  import type { Showing } from './showing';
  import Subtitle from './Subtitle.svelte';
  import Wagers from './Wagers.svelte';

  let { beat, outcome, transparent }: Showing & { transparent: boolean } = $props();

  const stage = getStage();
  const game = getGame();
  const label = $derived(game.sceneLabel?.(stage.view));
  const { time, conflicts, proposals, room } = $derived(stage.view);
  const picture = $derived(transparent ? null : stage.picture(time.picture));
  const backed = $derived(transparent || picture !== null);
  const period = (span: Span): string => periodName(room.ruleset, span, time[span].number);
  const heading = $derived(
    [period('episode'), time.episode.title, time.scene.title && period('scene')].filter(Boolean),
  );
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
    {#if beat.roll}
      <div class={{ backed }}><RollPlate {beat} /></div>
    {:else if !backed}
      <Lineup small={crowded} />
    {/if}
  </div>
  {#if beat.roll}<Subtitle words={beat.words} />{/if}

  <Wagers {outcome} />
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
</style>

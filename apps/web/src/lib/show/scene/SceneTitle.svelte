<script lang="ts">
  import { periodName } from '@plot-armor/messages';
  import type { Span } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';

  /** `large` makes a title card of it, in the middle of an empty stage. */
  let { large }: { large: boolean } = $props();

  const stage = getStage();
  const game = getGame();
  const label = $derived(game.sceneLabel?.(stage.view));
  const { time, room } = $derived(stage.view);
  const period = (span: Span): string => periodName(room.ruleset, span, time[span].number);
  const heading = $derived(
    [period('episode'), time.episode.title, time.scene.title && period('scene')].filter(Boolean),
  );
</script>

<hgroup class={{ large }}>
  <p class="eyebrow">{heading.join(' · ')}</p>
  <h2 class="display"><bdi>{time.scene.title || period('scene')}</bdi></h2>
  {#if label}<p class="badge">{label}</p>{/if}
</hgroup>

<style>
  hgroup {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7em;
    min-width: 0;
    padding: 0.3em 0.9em;
    border-left: 3px solid var(--gold);
    background: rgb(5 8 26 / 0.88);
  }

  .eyebrow {
    font-size: max(0.75rem, 0.85em);
  }

  h2 {
    font-size: 1.3em;
  }

  .large {
    position: absolute;
    top: 50%;
    right: -0.6em;
    left: -0.6em;
    flex-direction: column;
    align-items: center;
    padding-block: 0.9em;
    border: solid var(--gold);
    border-width: 1px 0;
    text-align: center;
    transform: translateY(-50%);

    h2 {
      font-size: clamp(1.6em, 6cqw, 3em);
    }
  }
</style>

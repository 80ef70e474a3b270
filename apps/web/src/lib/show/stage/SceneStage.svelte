<!-- @component The stage between duels: who is there, and what is at stake. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { evolve, isNews } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import Cast from '$lib/show/scene/Cast.svelte';
  import { spotlightOf } from '$lib/show/scene/cast';
  import SceneTitle from '$lib/show/scene/SceneTitle.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Overflow from '$lib/show/scene/Overflow.svelte';
  import RollPlate from './RollPlate.svelte';
  import { isContestRoll } from './showing';

  const stage = getStage();
  const { view, feed } = $derived(stage);
  // A roll in the air already has its place.
  const ahead = $derived(feed.rolling ? evolve(view, feed.rolling) : view);
  const { beat, outcome: latest, cast } = $derived(ahead.stage);
  const outcome = $derived(latest && isNews(ahead, latest.event.seq) ? latest : null);
  const roller = $derived(ahead.characters[beat.roll?.characterId ?? '']);
  const rolled = $derived(
    beat.roll !== null &&
      !isContestRoll(ahead) &&
      Boolean(outcome ?? roller?.pending ?? isNews(ahead, beat.roll.seq)),
  );
  const { conflicts, contests, proposals } = $derived(view);
  const wagers = $derived(
    Object.keys({ ...conflicts, ...contests, ...proposals }).length + (outcome ? 1 : 0),
  );
  const busy = $derived(wagers > 0 || rolled);
  const peopled = $derived(Object.keys(cast).length > 0);
  const spotlight = $derived(spotlightOf(view, feed.dialogue));
</script>

<div class={['scene', { strip: stage.transparent, busy, peopled }]}>
  <div class="top">
    <SceneTitle large={!busy && !peopled && !stage.transparent} />
    {#if stage.room}<div class="row">
        <Lazy load={() => import('$lib/show/scene/CastMenu.svelte')} />
      </div>{/if}
  </div>

  <div class="floor">
    {#if peopled}<div class="figures"><Cast {spotlight} close={busy} /></div>{/if}
    {#if busy}
      <div class={['board', { crowded: wagers > 2, roomy: stage.overlay && wagers < 2 }]}>
        <Overflow label={m.stage_stakes()}>
          <div class="cards">
            {#if rolled}<div class="roll"><RollPlate {beat} look="wide" /></div>{/if}
            {#if wagers > 0}<Lazy load={() => import('./Wagers.svelte')} props={{ outcome }} />{/if}
          </div>
        </Overflow>
      </div>
    {/if}
  </div>
</div>

<style>
  .scene {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .top {
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
    gap: 0.5em;

    .row {
      flex: none;
      margin-left: auto;
    }
  }

  .floor {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.6em;
    min-height: 0;
  }

  .figures {
    position: relative;
    flex: 1;
    /* They stand behind the dialogue box, or with none on the stage's edge. */
    margin-bottom: -1em;
  }

  .board {
    --stake-lines: 12;
    position: relative;
    display: flex;
    flex: 0 1 min(29em, 54%);
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    padding-top: 0.3em;
  }

  .scene:not(.peopled) .board {
    flex-basis: 36em;
  }

  .scene:not(.strip) .roomy {
    font-size: 1.2em;
  }

  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }

  .crowded .cards {
    font-size: 0.85em;
  }

  .roll {
    padding: 0.4em 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.93);
  }

  /* On a stream the scene keeps to the lower edge, and leaves the middle to the picture behind it. */
  .strip {
    .floor {
      align-items: flex-end;
      justify-content: space-between;
    }

    .figures {
      max-width: 34em;
      height: 11em;
    }

    .board {
      align-self: stretch;
      justify-content: flex-end;
      margin-left: auto;
    }
  }

  /* What is at stake lies over the cast, as there is no room beside them. */
  @container stage (width < 34rem) {
    .floor {
      position: relative;
    }

    .figures {
      position: absolute;
      inset: 0;
    }

    .scene .floor .board {
      flex: 1;
      justify-content: flex-start;
    }
  }

  @container stage (height < 15rem) {
    .scene:is(.busy, .peopled) .top {
      display: none;
    }
  }
</style>

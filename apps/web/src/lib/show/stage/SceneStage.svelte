<!-- @component The stage between duels: who is there, what they say, and what is at stake. -->
<script lang="ts">
  import { evolve, isNews } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import Cast from '$lib/show/scene/Cast.svelte';
  import { placeOf, spotlightOf } from '$lib/show/scene/cast';
  import { useDialogue } from '$lib/show/scene/dialogue.svelte';
  import DialogueBox from '$lib/show/scene/DialogueBox.svelte';
  import { handoutOnStage } from '$lib/show/scene/handout';
  import SceneTitle from '$lib/show/scene/SceneTitle.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import SceneRoll from './SceneRoll.svelte';

  const stage = getStage();
  const dialogue = useDialogue();
  const { view, feed } = $derived(stage);
  // A roll in the air already has its place.
  const ahead = $derived(feed.rolling ? evolve(view, feed.rolling) : view);
  const { beat, outcome: latest, cast } = $derived(ahead.stage);
  const outcome = $derived(latest && isNews(ahead, latest.event.seq) ? latest : null);
  const roller = $derived(ahead.characters[beat.roll?.characterId ?? '']);
  const rolled = $derived(
    beat.roll !== null && Boolean(outcome ?? roller?.pending ?? isNews(ahead, beat.roll.seq)),
  );
  const handout = $derived(handoutOnStage(ahead));
  const { conflicts, contests, proposals } = $derived(view);
  const wagers = $derived(
    Object.keys({ ...conflicts, ...contests, ...proposals }).length + (outcome ? 1 : 0),
  );
  const busy = $derived(wagers > 0 || rolled || handout !== undefined);
  const lone = $derived(wagers === 1 && !handout);
  const peopled = $derived(Object.keys(cast).length > 0);
  const spotlight = $derived(spotlightOf(view, dialogue.line));
  const speakerAt = $derived(placeOf(view, spotlight.lit, dialogue.line?.characterId));
  let rowWidth = $state(0);
</script>

<div class={['scene', { strip: stage.transparent, busy, peopled }]}>
  <div class="top">
    <SceneTitle large={!busy && !peopled && !stage.transparent} />
    {#if stage.room}<div class="row">
        <Lazy load={() => import('$lib/show/scene/CastMenu.svelte')} />
      </div>{/if}
  </div>

  <div class="floor">
    {#if peopled}<div class="figures" bind:clientWidth={rowWidth}>
        <Cast {spotlight} close={busy} />
      </div>{/if}
    {#if busy}
      <div class={['board', { lone, crowded: wagers > 2, roomy: stage.overlay && wagers < 2 }]}>
        {#if handout}
          <div class="held">
            <div>
              {#key handout.id}<Lazy
                  load={() => import('$lib/show/scene/OpenHandout.svelte')}
                  props={{ handout }}
                />{/key}
            </div>
          </div>
        {/if}
        {#if rolled}<SceneRoll view={ahead} />{/if}
        {#if wagers > 0}<Lazy load={() => import('./Wagers.svelte')} props={{ outcome }} />{/if}
      </div>
    {/if}
  </div>

  <DialogueBox speakerAt={speakerAt && speakerAt * rowWidth} />
  {#if !stage.overlay && !busy && Object.keys(view.handouts).length > 0}<div class="tiles-row">
      <Lazy
        load={() => import('$lib/table/handouts/SceneHandouts.svelte')}
        props={{ feed, roomId: stage.roomId }}
      />
    </div>{/if}
</div>

<style>
  .scene {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 17em;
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
  }

  .figures {
    position: relative;
    flex: 1;
    min-height: 9em;
    /* They stand behind the dialogue box, or with none on the stage's edge. */
    margin-bottom: -0.7em;
  }

  .board {
    position: relative;
    display: flex;
    flex: 0 1 29em;
    flex-direction: column;
    justify-content: center;
    gap: 0.45em;
    min-width: 0;
    padding-block: 0.4em 1.1em;
  }

  .scene:not(.peopled) .board {
    flex-basis: 36em;
  }

  .scene:not(.strip) .roomy {
    font-size: 1.2em;
  }

  .crowded > :global(*) {
    font-size: 0.85em;
  }

  /* It takes the height that is left, and never adds to it. */
  .held {
    position: relative;
    flex: 1;
    min-height: 11em;

    > div {
      position: absolute;
      inset: 0;
      display: flex;
      flex-direction: column;
      justify-content: center;
    }
  }

  .tiles-row > :global(ul) {
    position: relative;
    margin-top: 0.4em;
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

    .held > div {
      justify-content: flex-end;
    }
  }

  @container stage (width >= 34rem) {
    .lone {
      --stake-lines: 5;
    }
  }

  @container stage (width < 34rem) {
    .floor {
      flex-direction: column-reverse;
      gap: 0;
    }

    .figures {
      min-height: 11em;
    }

    .busy .figures {
      min-height: 6em;
    }

    .scene .floor .board {
      flex: 1 0 auto;
      padding-bottom: 0.2em;
    }

    .busy:not(.peopled) .floor .board {
      padding-bottom: 1.1em;
    }

    .held {
      min-height: 14em;
    }
  }
</style>

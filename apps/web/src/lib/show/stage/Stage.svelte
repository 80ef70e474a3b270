<!-- @component A duel, the bracket or the scene. It draws from a feed alone, so it serves live tables and replays alike. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { pictureAddress } from '$lib/room/pictures.svelte';
  import Crowd from '$lib/show/reactions/Crowd.svelte';
  import { hasRoom } from '$lib/room/context';
  import { offersChoice, type Feed } from '$lib/room/feed.svelte';
  import type { Room } from '$lib/room/room.svelte';
  import { setStage } from '$lib/room/stage-context';
  import Backdrop from '$lib/show/scene/Backdrop.svelte';
  import { useDialogue } from '$lib/show/scene/dialogue.svelte';
  import DuelHandout from '$lib/show/scene/DuelHandout.svelte';
  import Arena from '$lib/ui/art/Arena.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Announcer from './drama/Announcer.svelte';
  import CutIns from './drama/CutIns.svelte';
  import { playCues } from './drama/cues.svelte';
  import DuelStage from './DuelStage.svelte';
  import { showing } from './showing';

  interface Props {
    feed: Feed;
    roomId: string;
    /** Lets a seated viewer act on what is on stage. */
    room?: Room;
    /** For a stream, where nothing can be pressed. */
    overlay?: boolean;
    /** An overlay with no backdrop. */
    transparent?: boolean;
  }

  let { feed, roomId, room, overlay = false, transparent = false }: Props = $props();

  setStage({
    get feed() {
      return feed;
    },
    get view() {
      return feed.view;
    },
    get roomId() {
      return roomId;
    },
    get room() {
      return room;
    },
    get overlay() {
      return overlay || transparent;
    },
    get transparent() {
      return transparent;
    },
    name: (characterId) => feed.view.characters[characterId]?.name ?? '',
    picture: (pictureId) => pictureAddress(roomId, pictureId),
  });
  playCues(() => feed);
  useDialogue();

  const { duel, bracket, beat, outcome } = $derived(showing(feed));
  const live = hasRoom();
  const choice = $derived(live && offersChoice(feed.view));
</script>

<section class={['stage', { panel: !transparent }]} aria-label={m.stage_label()}>
  {#if !transparent}<Backdrop dim={duel !== null || bracket} />{/if}
  {#if duel && !transparent}<div class="lights"><Arena /></div>{/if}
  <div class={['scaled', { choice }]}>
    {#if choice}<div><Lazy load={() => import('./strip/Strip.svelte')} /></div>{/if}
    {#if duel}
      {#key duel.id}<DuelStage {duel} {beat} {outcome} squeezed={choice} />{/key}
    {:else if bracket}
      <Lazy load={() => import('$lib/play/tournament/TournamentStage.svelte')} />
    {:else}
      <Lazy load={() => import('./SceneStage.svelte')} />
    {/if}
    {#if live}<Crowd />{/if}
    <DuelHandout />
    <CutIns />
  </div>
  <Announcer />
</section>

<style>
  .stage {
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1 0 auto;
    overflow: clip;
    container: stage / inline-size;
  }

  /* The arena is a hologram, thrown over the scene. */
  .lights {
    position: absolute;
    z-index: -1;
    inset: 0;
    opacity: 0.7;
    mix-blend-mode: screen;
  }

  /* Everything on stage is measured in ems of this size. */
  .scaled {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    padding: 0.7em;
    font-size: clamp(0.875rem, min(2cqw, 2.4dvh), 2rem);

    :global(.badge) {
      font-size: max(0.75rem, 0.8em);
    }
  }

  .choice {
    grid-template-rows: auto 1fr;
    row-gap: 0.3em;
  }

  @container stage (width < 34rem) {
    .scaled {
      padding: 0.4em;
    }
  }
</style>

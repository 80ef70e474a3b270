<!-- @component A duel, the bracket or the scene. It draws from a feed alone, and fills the box that it is given. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { creditsOnStage, pollOnStage } from '@plot-armor/referee';
  import { pictureAddress } from '$lib/room/pictures.svelte';
  import Crowd from '$lib/show/reactions/Crowd.svelte';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { offersChoice, type Feed } from '$lib/room/feed.svelte';
  import type { Room } from '$lib/room/room.svelte';
  import { setStage } from '$lib/room/stage-context';
  import Previously from '$lib/show/history/Previously.svelte';
  import { playMusic } from '$lib/show/music/music.svelte';
  import Backdrop from '$lib/show/scene/Backdrop.svelte';
  import DialogueBox from '$lib/show/scene/DialogueBox.svelte';
  import Arena from '$lib/ui/art/Arena.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Announcer from './drama/Announcer.svelte';
  import CutIns from './drama/CutIns.svelte';
  import { playCues } from './drama/cues.svelte';
  import { sound } from './drama/sound.svelte';
  import DuelStage from './DuelStage.svelte';
  import Overflow from '$lib/show/scene/Overflow.svelte';
  import { handoutOnStage, showing } from './showing';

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

  /** Below either of these, in pixels, a duel keeps all but its picture one tap away. */
  const FULL = { width: 544, height: 288 };
  // The window's width is the first guess, so that a phone does not build the full stage only to replace it.
  let { width, height } = $state({ width: innerWidth, height: FULL.height });
  // A stage that is not laid out has no size.
  const compact = $derived(width > 0 && (width < FULL.width || height < FULL.height));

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
    get compact() {
      return compact;
    },
    name: (characterId) => feed.view.characters[characterId]?.name ?? '',
    picture: (pictureId) => pictureAddress(roomId, pictureId),
  });
  playCues(() => feed);
  playMusic(
    () => ({ roomId, view: feed.view }),
    () => sound.heard,
  );

  const { duel, bracket, beat, outcome } = $derived(showing(feed));
  const live = hasRoom();
  const choice = $derived(live && offersChoice(feed.view));
  const handout = $derived(handoutOnStage(feed));
  const viewer = live ? getRoom() : null;
  const poll = $derived(pollOnStage(feed.view));
  /** With nobody watching, a poll is shown only to the one who can close it. */
  const isPollShown = $derived(
    !viewer?.you || viewer.presence.spectators > 0 || (viewer.isHost && !poll?.counts),
  );
  let closed = $state(0);

  const since = $derived(feed.view.time.episode.since);
  /** The episode before which this viewer has put the credits away. */
  let skipped = $state(0);
  const credits = $derived(
    live && !feed.rolling && skipped !== since && creditsOnStage(feed.view) ? feed.view.credits : null,
  );
</script>

<section class={['stage', transparent ? 'transparent' : 'panel', { compact }]} aria-label={m.stage_label()}>
  <div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
    {#if !transparent}<Backdrop dim={duel !== null || bracket || credits !== null} />{/if}
    {#if duel && !transparent}<div class="lights"><Arena /></div>{/if}
    <div class="scaled">
      {#if poll && isPollShown}<Lazy
          load={() => import('$lib/show/audience/PollOnStage.svelte')}
          props={{ poll }}
        />{/if}
      {#if choice}<div class="choice"><Lazy load={() => import('./strip/Strip.svelte')} /></div>{/if}
      <div class={['picture', { spacious: !duel && !bracket && !compact }]}>
        {#if credits}
          <!-- The episode's closing words are read out first. -->
          {#if !feed.dialogue.isReadingBefore(since)}
            <Lazy
              load={() => import('$lib/show/credits/Credits.svelte')}
              props={{ credits, onclose: () => (skipped = since) }}
            />
          {/if}
        {:else if duel}
          {#key duel.id}<DuelStage {duel} {beat} {outcome} />{/key}
        {:else if bracket}
          <div class="bracket">
            <Overflow label={m.stage_strip_tournament()}>
              <Lazy load={() => import('$lib/play/tournament/TournamentStage.svelte')} />
            </Overflow>
          </div>
        {:else}
          <Lazy load={() => import('./SceneStage.svelte')} />
        {/if}
        {#if live && !overlay}<Previously />{/if}
        {#if handout && handout.revealedAt !== closed}
          {#key handout.id}
            <Lazy
              load={() => import('$lib/show/scene/OpenHandout.svelte')}
              props={{ handout, onclose: () => (closed = handout.revealedAt) }}
            />
          {/key}
        {/if}
      </div>
      <DialogueBox />
      {#if live}<Crowd />{/if}
      <CutIns />
    </div>
  </div>
  <Announcer />
</section>

<style>
  .stage {
    position: relative;
    isolation: isolate;
    flex: 1 1 0;
    min-width: 0;
    min-height: 11rem;
    overflow: clip;
  }

  .frame {
    position: absolute;
    inset: 0;
    container: stage / size;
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
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--stage-margin, 0.6em);
    font-size: clamp(0.875rem, min(2cqw, 3.9cqh), 2rem);

    :global(.badge) {
      font-size: max(0.75rem, 0.8em);
    }
  }

  /* Over a stream's own picture, the stage takes less room. */
  .transparent .scaled {
    font-size: clamp(0.875rem, min(1.3cqw, 2.3cqh), 2rem);
  }

  .compact .scaled {
    padding: 0.3em;
  }

  .choice {
    margin-bottom: 0.3em;
  }

  .picture {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.6em;
    min-height: 0;
  }

  .bracket {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    font-size: max(0.875rem, 0.75em);
  }
</style>

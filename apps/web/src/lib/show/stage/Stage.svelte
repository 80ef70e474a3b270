<!-- @component The duel or the scene. It draws from a feed alone, so it serves live tables and replays alike. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { picturePath } from '@plot-armor/protocol';
  import Arena from '$lib/ui/art/Arena.svelte';
  import Crowd from '$lib/show/reactions/Crowd.svelte';
  import { hasRoom } from '$lib/room/context';
  import type { Feed } from '$lib/room/feed.svelte';
  import type { Room } from '$lib/room/room.svelte';
  import { setStage } from '$lib/room/stage-context';
  import Announcer from './drama/Announcer.svelte';
  import CutIns from './drama/CutIns.svelte';
  import { playCues } from './drama/cues.svelte';
  import DuelStage from './DuelStage.svelte';
  import SceneStage from './SceneStage.svelte';
  import { showing } from './showing';

  interface Props {
    feed: Feed;
    roomId: string;
    /** Lets a seated viewer act on what is on stage. */
    room?: Room;
    /** Leaves out the arena, for a stream overlay. */
    transparent?: boolean;
  }

  let { feed, roomId, room, transparent = false }: Props = $props();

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
    get transparent() {
      return transparent;
    },
    name: (characterId) => feed.view.characters[characterId]?.name ?? '',
    picture: (pictureId) => (pictureId ? picturePath(roomId, pictureId) : null),
  });
  playCues(() => feed);

  const { duel } = $derived(feed);
  const { beat, outcome } = $derived(showing(feed.view, feed.rolling, duel));
</script>

<section class={['stage', { panel: !transparent }]} aria-label={m.stage_label()}>
  {#if !transparent}<Arena />{/if}
  <div class="scaled">
    {#if duel}
      {#key duel.id}<DuelStage {duel} {beat} {outcome} />{/key}
    {:else}
      <SceneStage {beat} {outcome} {transparent} />
    {/if}
    {#if hasRoom()}<Crowd />{/if}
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
</style>

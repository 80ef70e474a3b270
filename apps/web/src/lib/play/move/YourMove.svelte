<!-- @component What this person may do now, or whom the table is waiting for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { awaitedIn, duelOf, hasGm } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import NewCharacterButton from '$lib/play/cast/NewCharacterButton.svelte';
  import StartDuelButton from '$lib/play/duel/StartDuelButton.svelte';
  import Hints from '$lib/play/practice/Hints.svelte';
  import { getRoom } from '$lib/room/context';
  import type { MoveParts } from '$lib/room/game';
  import { sideOf } from '$lib/room/sides';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { Acting } from './acting.svelte';
  import ActFor from './ActFor.svelte';
  import Concede from './Concede.svelte';
  import { keepFocus } from './focus';
  import { bringInSight } from './in-sight';
  import { hasChallenge, hasLadder, isAlone } from '$lib/play/instead/when';
  import PickActor from './PickActor.svelte';
  import { promptFor, waitingText } from './prompt';

  let { parts }: { parts: MoveParts } = $props();

  const room = getRoom();
  const { view } = $derived(room);
  const acting = new Acting((character) => parts.hasOffer?.(character));
  const { actor, cast, awaited, watched } = $derived(acting);
  const ownDuel = $derived(actor && duelOf(view, actor.id));
  const duel = $derived(ownDuel ?? watched);
  const urgent = $derived(actor !== undefined && awaited.includes(actor.id));
  const idle = $derived(
    room.isGm
      ? (waitingText(view, awaited.length > 0 || !watched ? awaited : awaitedIn(view, watched)) ??
          m.stage_prompt_gm())
      : m.stage_prompt_no_character(),
  );
  /** It changes whenever there is a new reason to look at the stage. */
  const cue = $derived(
    [watched?.id, urgent && actor?.id, room.feed.rolling?.characterId === (actor?.id ?? '') && 'rolling']
      .filter(Boolean)
      .join(),
  );
  const free = $derived(!ownDuel && !urgent && !(actor && parts.hasOffer?.(actor)));
  const climbing = $derived(free && hasLadder(view, room.you));
  /** The last duel of this scene, where this seat could ask for it again. */
  const fought = $derived.by(() => {
    const last = view.duel;
    if (hasGm(view) || climbing || !free || !last || last.partners) return null;
    const own = last.duelists.filter((id) => room.controls(id));
    return own.length === 1 && (last.endedAt ?? 0) > view.time.scene.since ? last : null;
  });
  let height = $state<number>();
</script>

<div class="room" style:height={height && `${height}px`}>
  <section
    bind:offsetHeight={height}
    class={['panel stack', { urgent, dueling: ownDuel }]}
    aria-label={m.stage_your_move()}
    style:--accent={(ownDuel && sideOf(view, actor?.id)) ?? 'var(--challenger)'}
    {@attach keepFocus}
    {@attach (panel) => (cue ? bringInSight(panel) : undefined)}
  >
    {#if !hasGm(view)}<Lazy load={() => import('$lib/play/requests/Requests.svelte')} />{/if}
    {#if fought}<Lazy
        load={() => import('$lib/play/challenge/Rematch.svelte')}
        props={{ duel: fought }}
      />{/if}
    {#if climbing}<Lazy
        load={() => import('$lib/play/ladder/Climb.svelte')}
        props={{ brief: !isAlone(view) }}
      />{/if}
    {#if view.room.practice && view.duel?.phase === 'over'}
      <Lazy load={() => import('$lib/play/practice/Ending.svelte')} props={{ duel: view.duel }} />
    {:else if free && hasChallenge(view, room.you)}
      <Lazy load={() => import('$lib/play/challenge/Challenge.svelte')} />
    {:else if !(climbing && isAlone(view))}
      <Hints lesson={parts.lesson} />
      <div class="row">
        {#if actor}<Portrait name={actor.name} src={room.picture(actor.portrait)} size="2.25rem" />{/if}
        <h2 id="your-move" tabindex="-1">
          <span class="eyebrow truncate">
            {[m.stage_your_move(), actor?.name].filter(Boolean).join(' · ')}
          </span>
          <span aria-live="polite">
            {actor ? (parts.prompt?.(view, actor) ?? promptFor(view, actor, watched)) : idle}
          </span>
        </h2>
        <div class="row tools">
          {#if parts.Tools}<parts.Tools />{/if}
          {#if cast.length > (room.isGm ? 0 : 1)}<PickActor {acting} />{/if}
          {#if actor && ownDuel}<Concede character={actor} />{/if}
          {#if duel && room.isDirector}<Lazy
              load={() => import('./DirectDuel.svelte')}
              props={{ duel }}
            />{/if}
          {#if actor && !ownDuel && !urgent && !room.isGm}<StartDuelButton size="sm" />{/if}
        </div>
      </div>

      {#if room.isGm && !urgent && awaited.length > 0}<ActFor
          {awaited}
          onact={(id) => acting.choose(id)}
        />{/if}
      {#if actor}
        {#key actor.id}<parts.Move character={actor} />{/key}
      {:else if room.isGm}
        <Lazy load={() => import('./GmMove.svelte')} />
      {:else}
        <div class="row"><NewCharacterButton variant="gold" size="lg" /></div>
      {/if}
    {/if}
  </section>
</div>

<style>
  /* The stage takes the rest of the column, so it glides rather than jumps when this panel changes. */
  .room {
    flex: none;
    overflow: clip;
    transition: height 300ms var(--ease-out);
  }

  section {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 2px solid var(--line-strong);
  }

  .urgent {
    border-color: var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 11%, var(--panel)), var(--panel) 5rem);

    .eyebrow {
      color: var(--accent);
    }
  }

  h2 {
    display: grid;
    flex: 1 1 9rem;
    min-width: 0;
    font-size: var(--text-lg);
  }

  .eyebrow {
    font-size: var(--text-xs);
  }

  .tools {
    gap: 0;
  }

  /* Where the column runs out of room, the stage scrolls and the buttons stay in reach. */
  @media (width >= 64rem) {
    .room {
      position: sticky;
      z-index: 1;
      bottom: 0;
    }

    /* As tall while waiting as on one's turn, so that the stage holds still when a die lands. */
    .dueling {
      min-height: 14.25rem;
    }
  }

  @media (width < 30rem) {
    section {
      padding-inline: var(--space-2);
    }

    h2 {
      font-size: 1.0625rem;
    }
  }
</style>

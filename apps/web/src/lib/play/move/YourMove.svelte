<!-- @component The panel under the stage: the one box, and around it what this person may do now. -->
<script lang="ts">
  import { m, seatName } from '@plot-armor/messages';
  import { duelOf, hasGm } from '@plot-armor/referee';
  import NewCharacterButton from '$lib/play/cast/NewCharacterButton.svelte';
  import StartDuelButton from '$lib/play/duel/StartDuelButton.svelte';
  import { hasChallenge, hasLadder, isAlone } from '$lib/room/table-kind';
  import Hints from '$lib/play/practice/Hints.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame, type MoveParts } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import { sideOf } from '$lib/room/sides';
  import Box from '$lib/table/talk/Box.svelte';
  import ReactMenu from '$lib/table/talk/ReactMenu.svelte';
  import { NARRATOR, SELF } from '$lib/table/talk/speech';
  import { setBox, TalkBox } from '$lib/table/talk/talk-box.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { Acting } from './acting.svelte';
  import ActFor from './ActFor.svelte';
  import Cue from './Cue.svelte';
  import { gmPrompt, promptFor } from './prompt';

  let { parts }: { parts: MoveParts } = $props();

  const room = getRoom();
  const { CastNudge, loadGm } = getGame();
  const { view } = $derived(room);
  const acting = new Acting((character) => parts.hasOffer?.(character));
  const { actor, awaited, watched } = $derived(acting);
  const box = setBox(
    new TalkBox(() => (acting.narrating ? NARRATOR : (actor?.id ?? (room.isGm ? NARRATOR : SELF)))),
  );

  const ownDuel = $derived(actor && duelOf(view, actor.id));
  const urgent = $derived(actor !== undefined && awaited.includes(actor.id));
  const guide = $derived(acting.cue?.from === 'guide' ? acting.cue : null);
  const prompt = $derived.by(() => {
    if (actor && guide)
      return guide.seatId === room.you
        ? m.cue_your_turn()
        : m.cue_turn_of({ name: seatName(view, guide.seatId) });
    if (actor) return parts.prompt?.(view, actor) ?? promptFor(view, actor, watched);
    return room.isGm ? gmPrompt(view, awaited, watched) : m.stage_prompt_no_character();
  });
  const free = $derived(!ownDuel && !urgent && !(actor && parts.hasOffer?.(actor)));
  const climbing = $derived(free && hasLadder(view, room.you));
  const practised = $derived(view.room.practice && view.duel?.phase === 'over' ? view.duel : null);
  const challenging = $derived(free && hasChallenge(view, room.you));
  /** The ending of a practice, a challenge or a lone ladder takes the place of the move. */
  const moving = $derived(!practised && !challenging && !(climbing && isAlone(view)));
  /** The last duel of this scene, where this seat could ask for it again. */
  const fought = $derived.by(() => {
    const last = view.duel;
    if (hasGm(view) || climbing || !free || !last || last.partners) return null;
    const own = last.duelists.filter((id) => room.controls(id));
    return own.length === 1 && (last.endedAt ?? 0) > view.time.scene.since ? last : null;
  });
  let height = $state<number>();
  let focused: Element | null = null;

  /** When the pressed button goes away with its move, the box takes the focus, unless that would raise a keyboard. */
  function keepFocus(panel: HTMLElement): () => void {
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = null;
      const next = matchMedia('(pointer: coarse)').matches ? panel.querySelector('h2') : box.field;
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    });
    observer.observe(panel, { childList: true, subtree: true });
    return () => observer.disconnect();
  }

  /** Leaving the box unfolds the panel above a phone's keyboard, which must not move a button from under a finger. */
  function holdStill(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>('button:not([aria-haspopup])');
    if (!button || document.activeElement !== box.field) return;
    if (event.type === 'mousedown') event.preventDefault();
    else button.focus();
  }
</script>

<div class="room" style:height={height && `${height}px`}>
  <section
    bind:offsetHeight={height}
    class={['panel', { urgent, quiet: awaited.length === 0 && !watched && !guide && (actor || room.isGm) }]}
    aria-label={m.stage_your_move()}
    style:--accent={(ownDuel && sideOf(view, actor?.id)) ?? 'var(--challenger)'}
    onfocusin={() => (focused = document.activeElement)}
    onmousedowncapture={holdStill}
    onclickcapture={holdStill}
    {@attach keepFocus}
  >
    <div class="above">
      {#if !hasGm(view)}<Lazy load={() => import('$lib/play/requests/Requests.svelte')} />{/if}
      {#if room.isDirector}<LazyPart
          load={() => import('./GmMove.svelte')}
          loadParts={loadGm}
          props={{ idle: room.isGm && !actor }}
        />{/if}
      {#if fought}<Lazy
          load={() => import('$lib/play/challenge/Rematch.svelte')}
          props={{ duel: fought }}
        />{/if}
      {#if climbing}<Lazy
          load={() => import('$lib/play/ladder/Climb.svelte')}
          props={{ brief: !isAlone(view) }}
        />{/if}
      {#if practised}
        <Lazy load={() => import('$lib/play/practice/Ending.svelte')} props={{ duel: practised }} />
      {:else if challenging}
        <Lazy load={() => import('$lib/play/challenge/Challenge.svelte')} />
      {:else}
        <Hints lesson={parts.lesson} />
      {/if}
    </div>

    {#if moving}
      <div class="head">
        <h2 id="your-move" tabindex="-1">
          <span class="sr-only">{[m.stage_your_move(), actor?.name].filter(Boolean).join(' · ')}</span>
          <span aria-live="polite">{prompt}</span>
        </h2>
        <ActFor {acting} />
        {#if parts.Tools}<parts.Tools />{/if}
        {#if !actor && !room.isGm}<NewCharacterButton variant="gold" />{/if}
        {#if actor && free && !room.isGm}
          {#if CastNudge && !watched}<CastNudge character={actor} />{/if}
          {#if guide?.step !== 'duel'}<StartDuelButton variant="ghost" size="sm" />{/if}
        {/if}
        {#if !urgent && !room.isGm}<ReactMenu />{/if}
      </div>
      <Cue {acting} sceneIdeas={parts.sceneIdeas} />
    {/if}
    <Box onvoice={(characterId) => acting.choose(characterId)} />
    {#if moving && actor}
      {#key actor.id}<parts.Move character={actor} />{/key}
    {/if}
  </section>
</div>

<style>
  /* The stage takes the rest of the column, so it glides rather than jumps when this panel changes. */
  .room {
    display: flex;
    flex-direction: column;
    justify-content: end;
    overflow: clip;
    transition: height 300ms var(--ease-out);

    /* Each frame of the glide lays the whole stage out again, and on a slow device the keys would wait for that. */
    &:has(:global(textarea:focus:not(:placeholder-shown))) {
      height: auto !important;
    }
  }

  /*
   * The box stays in place whoever is acting, so that it keeps its caret. A game's move follows it in the page, and
   * its hand and whatever it marks as `aside` are lifted into the heading's line.
   */
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-top: 2px solid var(--line-strong);

    > :global(*) {
      flex: 1 1 100%;
      min-width: 0;
    }

    > :global(:is(.aside, .hand)) {
      flex: 0 1 auto;
      order: -1;
    }

    > :global(.hand:not(.lone)) {
      flex: 8 1 20rem;
    }
  }

  .above {
    display: grid;
    order: -1;
    gap: var(--space-2);

    &:not(:has(> :global(*))) {
      display: none;
    }

    :global(#your-move) {
      outline: 0;
      font-size: 1.5rem;
    }
  }

  .head {
    display: flex;
    flex: 1 1 9rem;
    flex-wrap: wrap;
    align-items: center;
    order: -1;
    gap: var(--space-1);
  }

  h2 {
    position: relative;
    flex: 1 1 9rem;
    color: var(--muted);
    font-size: var(--text-md);
    outline: 0;
  }

  .urgent {
    border-color: var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 11%, var(--panel)), var(--panel) 5rem);

    h2 {
      color: var(--text);
      font-size: var(--text-lg);
    }
  }

  @media (width < 30rem) {
    section {
      padding: var(--space-1) var(--space-2) var(--space-2);
    }

    .urgent h2 {
      font-size: 1.0625rem;
    }

    /* A phone has no line to spare for saying that nothing is going on. */
    .quiet h2 {
      position: absolute;
      overflow: hidden;
      width: 1px;
      height: 1px;
      clip-path: inset(50%);
    }
  }

  /* A phone's keyboard is up, and the dialogue needs the room. */
  @media (height < 32rem) {
    section:has(:global(textarea[name='chat']:focus)) > :is(.above, .head, :global(.aside)) {
      display: none;
    }
  }
</style>

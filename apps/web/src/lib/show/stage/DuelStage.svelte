<!-- @component A duel as a picture: each side with the card that it holds up, and the die between them. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Play from '@lucide/svelte/icons/play';
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { activeOf, captainOf, cardsOnStage, type Duel } from '@plot-armor/referee';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import { watchKeyOf } from '$lib/room/watch-key';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Duelist from './Duelist.svelte';
  import DuelResult from './DuelResult.svelte';
  import DuelStakes from './DuelStakes.svelte';
  import HeldCards from './HeldCards.svelte';
  import RollPlate from './RollPlate.svelte';
  import { isBeside, isTold, type Showing, type StageFocus } from './showing';

  let { duel, beat, outcome }: Pick<Showing, 'beat' | 'outcome'> & { duel: Duel } = $props();

  const stage = getStage();
  const room = hasRoom() && !stage.overlay ? getRoom() : null;
  const game = getGame();
  const { Field } = game;
  const { compact } = $derived(stage);
  const over = $derived(duel.phase === 'over');
  const broken = $derived(over && duel.ending !== 'victory' && duel.ending !== 'finalFailed');
  const told = $derived(isTold(duel, beat));
  const cards = $derived(broken || (over && compact) ? [] : cardsOnStage({ ...duel, beat }));
  const { roll } = $derived(beat);

  const focus = $derived.by((): StageFocus => {
    if (told && duel.turn) return { mover: activeOf(duel, duel.turn), mark: null, stands: false };
    if (!roll || roll.cheer) return { mover: null, mark: null, stands: false };
    const mark =
      stage.feed.rolling?.seq === roll.seq ? null : game.verdict(roll, beat.after, stage.view).mark;
    const stands = mark !== null && !stage.view.characters[roll.characterId]?.pending;
    return { mover: roll.characterId, mark, stands };
  });
  // The dice on stage are the last turn's until someone moves again.
  const turnName = $derived(
    told || !roll || beat.turn === duel.turnNumber ? m.stage_turn : m.stage_turn_next,
  );
  const turn = $derived(duel.phase === 'opening' ? m.stage_opening() : turnName({ number: duel.turnNumber }));
  const label = $derived(game.duelLabel?.(duel));
  const { conflicts, proposals, contests, stage: scene } = $derived(stage.view);
  const busy = $derived(
    Object.keys({ ...conflicts, ...proposals, ...contests }).length > 0 ||
      [outcome?.event, scene.beat.roll].some((event) => event && isBeside(stage.view, duel, event)),
  );
  let detailed = $state(false);
</script>

<div class={['duel', { compact }]}>
  {#if !compact || over}<DuelStakes {duel} />{/if}

  <div class={['ring', { hud: stage.transparent, carded: beat.cardsTurn > 0, over }]}>
    {#each duel.duelists as captainId, index (captainId)}
      {const side = $derived(index ? 'defender' : 'challenger')}
      {const held = $derived(cards.filter(({ characterId }) => captainOf(duel, characterId) === captainId))}
      <div class={['side', side]}>
        <Duelist {duel} {captainId} {focus} />
        {#if Field && !over && !compact}<Field characterId={captainId} />{/if}
      </div>
      {#if held.length > 0}
        <div class={['held', side]}>
          {#key beat.cardsTurn}<HeldCards cards={held} {focus} />{/key}
        </div>
      {/if}
    {/each}
    <div class="centre">
      {#if over}
        <DuelResult {duel} />
      {:else if compact && !stage.overlay}
        <button class="turn" title={m.stage_details()} onclick={() => (detailed = true)}>
          {turn}<span class="sr-only">{m.stage_details()}</span><ChevronDown size="1.1em" />
        </button>
      {:else}
        <h2 class="turn">
          {#if label}<span>{label}</span>{/if}
          {turn}
        </h2>
      {/if}
      {#if !broken && !(over && compact)}
        <RollPlate {beat} look={over ? 'brief' : 'full'} waiting={told || stage.feed.telling}>
          {#if !over}<p class="versus display" aria-hidden="true">VS</p>{/if}
        </RollPlate>
      {/if}
    </div>
  </div>

  {#if busy}<Lazy load={() => import('./DuelAside.svelte')} props={{ duel, outcome }} />{/if}
  {#if over && room}
    <div class="foot">
      <a class="button sm" href={links.replay('', room.id, duel.seq, watchKeyOf(room))}>
        <Play size={14} />{m.show_replay()}
      </a>
      {#if stage.room?.isHost && duel.id === stage.view.duel?.id && !(duel.duelists[1] in stage.view.ladder)}
        {const next = $derived(stage.view.tournament ? 'tournament' : 'scene')}
        <Lazy
          load={() => import('./strip/StageButton.svelte')}
          props={{ choice: next, label: (next === 'scene' ? m.stage_on_to_scene : m.stage_on_to_bracket)() }}
        />
      {/if}
    </div>
  {/if}
</div>

{#if detailed}
  <Lazy
    load={() => import('./DuelDetails.svelte')}
    props={{ duel, title: label ?? m.stage_details(), onclose: () => (detailed = false) }}
  />
{/if}

<style>
  .duel {
    --space: 0.4em;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space);
    min-width: 0;
  }

  .ring {
    --card: 0em;
    --die: 12em;
    display: grid;
    flex: 1;
    grid-template:
      'challenger challenger-card centre defender-card defender' minmax(0, 1fr)
      / minmax(0, 1fr) var(--card) var(--die) var(--card) minmax(0, 1fr);
    gap: var(--space);
    min-height: 0;
  }

  /* From its first card on, a duel keeps room for one, so that the sides do not move with every turn. */
  .carded {
    --card: min(18cqw, 40cqh);
    --die: 8.6em;
  }

  .over {
    --die: 13em;
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.3em;
    container-type: inline-size;
  }

  .challenger {
    --accent: var(--challenger);
    --flow: row;
    --lunge: 1.6em;
    grid-area: challenger;

    &.held {
      grid-area: challenger-card;
    }
  }

  .defender {
    --accent: var(--defender);
    --flow: row-reverse;
    --lunge: -1.6em;
    grid-area: defender;

    &.held {
      grid-area: defender-card;
    }
  }

  .held {
    position: relative;
    z-index: 1;
  }

  .centre {
    --dice-room: clamp(5em, 27cqh, 11em);
    display: flex;
    flex-direction: column;
    grid-area: centre;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 0;
    text-shadow:
      0 0 0.4em var(--ground),
      0 0 0.2em var(--ground);
  }

  .turn {
    padding: 0.15em 0.5em;
    border-block: 1px solid var(--line-strong);
    font: 700 1em / 1.15 var(--font-display);
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;

    span {
      display: block;
      color: var(--gold);
    }
  }

  .versus {
    color: var(--gold);
    font-size: 5em;
    text-shadow:
      -0.05em 0 0.3em var(--challenger),
      0.05em 0 0.3em var(--defender);
  }

  .foot {
    display: flex;
    justify-content: center;
    gap: 0.3em;
  }

  /* On a stream the duel keeps to the lower edge, and leaves the middle to the picture behind it. */
  .hud {
    --card: 10.5em;
    flex: 0 1 15em;
    grid-template-columns: minmax(0, 19em) var(--card) var(--die) var(--card) minmax(0, 19em);
    justify-content: space-between;
    margin-top: auto;

    .centre {
      --dice-room: 7em;
      align-self: end;
      padding: 0.5em 0.4em 0.3em;
      border-radius: var(--radius);
      background: rgb(4 7 22 / 0.88);
      font-size: 0.85em;
    }
  }

  /* The two faces fill the picture, with the die on the seam between them and the cards below. */
  .compact {
    --space: 0.25em;

    .ring {
      grid-template: 'challenger defender' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0 0.3em;
    }

    .ring .held {
      grid-area: auto / 1 / auto / -1;
      margin-top: var(--space);
    }

    .centre {
      --dice-room: clamp(4.2em, 27cqh, 7em);
      z-index: 1;
      grid-area: 1 / 1 / 2 / -1;
      justify-content: space-between;
      justify-self: center;
      gap: 0.1em;
      width: 9.5em;
      padding-bottom: 3em;
      pointer-events: none;

      > :global(.plate),
      .versus {
        margin-block: auto;
      }
    }

    .over .centre {
      justify-content: start;
      width: 10em;
      padding-top: min(2.2em, 4cqh);
    }

    .turn {
      display: flex;
      flex: none;
      align-items: center;
      gap: 0.2em;
      min-height: 1.5rem;
      border: 1px solid var(--gold);
      border-radius: var(--radius);
      background: var(--sunken);
      font-size: 0.9em;
      letter-spacing: 0.04em;
      pointer-events: auto;
    }

    .versus {
      font-size: 3em;
    }
  }

  @container stage (height < 15rem) {
    .compact .ring .held {
      display: none;
    }

    .compact .centre {
      padding-bottom: 2.6em;
    }
  }
</style>

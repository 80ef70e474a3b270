<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { activeOf, captainOf, cardsOnStage, type Duel } from '@plot-armor/referee';
  import WinChance from '$lib/show/chance/WinChance.svelte';
  import { useDialogue } from '$lib/show/scene/dialogue.svelte';
  import DialogueBox from '$lib/show/scene/DialogueBox.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Duelist from './Duelist.svelte';
  import DuelResult from './DuelResult.svelte';
  import DuelStakes from './DuelStakes.svelte';
  import HeldCards from './HeldCards.svelte';
  import RollPlate from './RollPlate.svelte';
  import { isBeside, isTold, type StageFocus, type Showing } from './showing';
  import Subtitle from './Subtitle.svelte';

  interface Props extends Pick<Showing, 'beat' | 'outcome'> {
    duel: Duel;
    /** Something else has taken a part of the stage. */
    squeezed: boolean;
  }

  let { duel, beat, outcome, squeezed }: Props = $props();

  const stage = getStage();
  const dialogue = useDialogue();
  const game = getGame();
  const { Field } = game;
  const label = $derived(game.duelLabel?.(duel));
  const over = $derived(duel.phase === 'over');
  const broken = $derived(over && duel.ending !== 'victory' && duel.ending !== 'finalFailed');
  const told = $derived(isTold(duel, beat));
  const cards = $derived(broken ? [] : cardsOnStage({ ...duel, beat }));
  const { roll, words } = $derived(beat);

  const moment = $derived.by((): StageFocus => {
    if (told && duel.turn) return { mover: activeOf(duel, duel.turn), mark: null, stands: false };
    if (!roll || roll.cheer) return { mover: null, mark: null, stands: false };
    const mark =
      stage.feed.rolling?.seq === roll.seq ? null : game.verdict(roll, beat.after, stage.view).mark;
    const stands = mark !== null && !stage.view.characters[roll.characterId]?.pending;
    return { mover: roll.characterId, mark, stands };
  });
  const fromRight = $derived(cards[0] && captainOf(duel, cards[0].characterId) === duel.duelists[1]);
  // The dice on stage are the last turn's until someone moves again.
  const turnName = $derived(
    told || !roll || beat.turn === duel.turnNumber ? m.stage_turn : m.stage_turn_next,
  );
  const lastMove = $derived(Math.max(duel.seq, roll?.seq ?? 0, words?.seq ?? 0));
  const { conflicts, proposals, contests, stage: scene } = $derived(stage.view);
  const busy = $derived(
    Object.keys({ ...conflicts, ...proposals, ...contests }).length > 0 ||
      [outcome?.event, scene.beat.roll].some((event) => event && isBeside(stage.view, duel, event)),
  );
</script>

<div class={['duel', { crowded: (squeezed || busy) && !stage.overlay }]}>
  <DuelStakes {duel} />

  <div class={['ring', { hud: stage.transparent, carded: beat.cardsTurn > 0 || over }]}>
    {#each duel.duelists as captainId, index (captainId)}
      <div class={['side', index ? 'defender' : 'challenger']}>
        <Duelist {duel} {captainId} {moment} />
        {#if Field && !over}<Field characterId={captainId} />{/if}
      </div>
    {/each}
    <div class={['centre', { fromRight, held: cards.length > 0 }]}>
      {#if cards.length > 0}<HeldCards {duel} {cards} {moment} />{/if}
      <div class="throw">
        {#if over}
          <DuelResult {duel} />
        {:else}
          <h2 class="turn">
            {#if label}<span>{label}</span>{/if}
            {duel.phase === 'opening' ? m.stage_opening() : turnName({ number: duel.turnNumber })}
          </h2>
        {/if}
        {#if !broken}
          <RollPlate {beat} brief={over} waiting={told}>
            {#if !over}<p class="versus display" aria-hidden="true">VS</p>{/if}
          </RollPlate>
        {/if}
      </div>
    </div>
  </div>

  <div class="words">
    <DialogueBox slim since={lastMove} />
    {#if !broken && (dialogue.line?.seq ?? 0) < lastMove}<Subtitle {words} />{/if}
  </div>
  {#if busy}<Lazy load={() => import('./DuelAside.svelte')} props={{ duel, outcome }} />{/if}
  <div class="foot">
    <WinChance {duel} />
    {#if over && stage.room?.isHost && duel.id === stage.view.duel?.id && !(duel.duelists[1] in stage.view.ladder)}
      {const next = $derived(stage.view.tournament ? 'tournament' : 'scene')}
      <Lazy
        load={() => import('./strip/StageButton.svelte')}
        props={{ choice: next, label: (next === 'scene' ? m.stage_on_to_scene : m.stage_on_to_bracket)() }}
      />
    {/if}
  </div>
</div>

<style>
  .duel {
    --space: 0.45em;
    display: flex;
    flex-direction: column;
    gap: var(--space);
  }

  .ring {
    --centre: 12em;
    display: grid;
    flex: 1;
    grid-template: 'challenger centre defender' 1fr / minmax(0, 1fr) var(--centre) minmax(0, 1fr);
    gap: var(--space);
  }

  /* From its first card on, a duel keeps room for one, so that the sides do not move with every turn. */
  .carded {
    --centre: 42%;
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space);
    container-type: inline-size;
  }

  .challenger {
    --accent: var(--challenger);
    --flow: row;
    grid-area: challenger;
  }

  .defender {
    --accent: var(--defender);
    --flow: row-reverse;
    grid-area: defender;
  }

  .centre {
    display: flex;
    grid-area: centre;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 13.5em;
    container-type: size;
  }

  .fromRight {
    --lunge: -1.6em;
    flex-direction: row-reverse;
  }

  .throw {
    --dice-room: clamp(6em, min(52cqh, var(--column, 100cqw)), 11em);
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    text-shadow:
      0 0 0.4em var(--ground),
      0 0 0.2em var(--ground);
  }

  .held .throw {
    --column: 44cqw;
  }

  .turn {
    padding: 0.15em 0.5em;
    border-block: 1px solid var(--line-strong);
    font-size: 1.05em;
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
    font-size: 6em;
    text-shadow:
      -0.05em 0 0.3em var(--challenger),
      0.05em 0 0.3em var(--defender);
  }

  .words {
    display: grid;
    align-content: center;
    min-height: 2.2em;
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em;

    > :global(:first-child) {
      flex: 1 1 16em;
    }
  }

  /* On a stream the duel keeps to the lower edge, and leaves the middle to the picture behind it. */
  .hud {
    --banner-height: 9.5em;
    flex: none;
    grid-template-columns: minmax(0, 21em) 25em minmax(0, 21em);
    align-items: end;
    justify-content: space-between;
    margin-top: auto;

    .side > :global([role='group']) {
      order: -1;
    }

    .centre {
      align-items: flex-end;
      height: 17em;
    }

    .throw {
      flex: 0 1 14em;
      padding: 0.6em 0.5em 0.2em;
      border-radius: var(--radius);
      background: rgb(4 7 22 / 0.88);
      font-size: 0.85em;
    }
  }

  @media (width >= 64rem) and (height < 54rem) {
    .crowded {
      --space: 0.3em;
      font-size: 0.82em;
    }
  }

  @container stage (width < 34rem) {
    .duel {
      --space: 0.28em;
    }

    .ring {
      --banner-height: 4.8em;
      grid-template: 'challenger defender' 1fr 'centre centre' / minmax(0, 1fr) minmax(0, 1fr);
    }

    .side {
      justify-content: flex-start;
    }

    .ring .centre {
      flex-direction: column;
      align-items: stretch;
      gap: var(--space);
      height: auto;
      min-height: 0;
      container-type: normal;
    }

    .ring .throw {
      --dice-room: 6.2em;
      flex: none;
      flex-flow: row wrap;
      justify-content: center;
      gap: 0.2em 0.6em;
      min-height: 4.2em;
    }

    .turn {
      width: 4.6em;
      padding-inline: 0;
      font-size: 0.9em;
      letter-spacing: 0.04em;
      text-wrap: balance;
    }

    .versus {
      font-size: 3.4em;
    }

    .words {
      min-height: 0;
    }
  }
</style>

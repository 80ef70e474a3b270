<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel } from '@plot-armor/referee';
  import WinChance from '$lib/show/chance/WinChance.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Duelist from './Duelist.svelte';
  import DuelResult from './DuelResult.svelte';
  import RollPlate from './RollPlate.svelte';
  import type { Showing } from './showing';
  import Stakes from './Stakes.svelte';
  import Subtitle from './Subtitle.svelte';
  import Wagers from './Wagers.svelte';

  let { duel, beat, outcome }: Showing & { duel: Duel } = $props();

  const stage = getStage();
  const { Field, duelLabel } = getGame();
  const label = $derived(duelLabel?.(duel));
  const { conflicts, proposals } = $derived(stage.view);
  const crowded = $derived(outcome !== null || Object.keys({ ...conflicts, ...proposals }).length > 0);
  const over = $derived(duel.phase === 'over');
  // The dice on stage are the last turn's until someone rolls again.
  const turnName = $derived(
    beat.roll && (beat.turn === duel.turnNumber || beat.roll.seq > (duel.beat.roll?.seq ?? 0))
      ? m.stage_turn
      : m.stage_turn_next,
  );
  const sides = $derived([
    { side: 'challenger', id: duel.duelists[0] },
    { side: 'defender', id: duel.duelists[1] },
  ]);
</script>

<div class={['duel', { crowded: crowded && !stage.transparent }]}>
  <Stakes
    wager={duel}
    labels={sides.map(({ id }) => m.stage_if_wins({ name: stage.name(id) }))}
    fell={duel.winner ? duel.duelists.indexOf(duel.winner) : undefined}
  />

  <div class={['ring', { hud: stage.transparent }]}>
    {#each sides as { side, id } (id)}
      {const character = $derived(stage.view.characters[id])}
      <div class="side {side}">
        {#if character}<Duelist {duel} {character} mirrored={side === 'defender'} />{/if}
        {#if Field && !over}<Field characterId={id} />{/if}
      </div>
    {/each}
    <div class="centre">
      {#if over}
        <DuelResult {duel} />
      {:else}
        <h2 class="turn">
          {#if label}<span>{label}</span>{/if}
          {duel.phase === 'opening' ? m.stage_opening() : turnName({ number: duel.turnNumber })}
        </h2>
      {/if}
      {#if duel.ending !== 'conceded' && duel.ending !== 'calledOff'}
        <RollPlate {beat} brief={over}>
          {#if !over}<p class="versus display" aria-hidden="true">VS</p>{/if}
        </RollPlate>
      {/if}
    </div>
  </div>

  <Subtitle words={beat.words} />
  <Wagers {outcome} slim />
  <WinChance {duel} />
</div>

<style>
  .duel {
    display: flex;
    flex-direction: column;
    gap: 0.55em;
  }

  .ring {
    display: grid;
    flex: 1;
    grid-template: 'challenger centre defender' 1fr / minmax(0, 1fr) 11.5em minmax(0, 1fr);
    gap: 0.5em;
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.55em;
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
    flex-direction: column;
    grid-area: centre;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }

  .turn {
    padding: 0.15em 0.5em;
    border-block: 1px solid var(--line-strong);
    font-size: 1.05em;
    letter-spacing: 0.1em;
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

  /* On a stream the duel keeps to the lower edge, and leaves the middle to the picture behind it. */
  .hud {
    --banner-height: 9.5em;
    flex: none;
    grid-template-columns: minmax(0, 21em) 15em minmax(0, 21em);
    align-items: end;
    justify-content: space-between;
    margin-top: auto;

    .side > :global([role='group']) {
      order: -1;
    }

    .centre {
      padding: 0.6em 0.5em 0.2em;
      border-radius: var(--radius);
      background: rgb(4 7 22 / 0.88);
      font-size: 0.85em;
    }
  }

  @media (width >= 64rem) and (height < 54rem) {
    .crowded {
      gap: 0.3em;
      font-size: 0.82em;
    }
  }

  @container stage (width < 34rem) {
    .ring {
      grid-template: 'challenger defender' 1fr 'centre centre' / minmax(0, 1fr) minmax(0, 1fr);
    }

    .centre {
      flex-flow: row wrap;
      gap: 0.3em 0.8em;
      min-height: 4.6em;
    }

    .turn {
      width: 4.9em;
      font-size: 0.9em;
      padding-inline: 0;
      letter-spacing: 0.04em;
      text-wrap: balance;
    }

    .versus {
      font-size: 3.4em;
    }
  }
</style>

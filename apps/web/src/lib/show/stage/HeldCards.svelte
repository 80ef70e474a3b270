<!-- @component The cards of a move, held up to the table, with the newest in front. Those of a failed move crack. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import type { Duel, ShownCard } from '@plot-armor/referee';
  import type { StageFocus } from './showing';
  import StageCard from './StageCard.svelte';

  let { duel, cards, moment }: { duel: Duel; cards: ShownCard[]; moment: StageFocus } = $props();

  const MOST = 4;
  const CRACKS =
    'M54 36 40 22 43 0M40 22 14 16M54 36 74 26 100 4M74 26 76 8M54 36 72 50 100 54M72 50 70 70M54 36 38 52 30 70M38 52 0 44';
  const first = $derived(Math.max(0, cards.length - MOST));
  const { mover, mark, stands } = $derived(moment);
</script>

<div class="cards" role="group" aria-label={m.stage_held_cards()} style:--behind={cards.length - first - 1}>
  {#each cards.slice(first) as card, index (`${duel.beat.cardsTurn} ${first + index}`)}
    {const judged = $derived(stands && card.characterId === mover)}
    <div class={['place', judged && (mark === 'miss' ? 'cracked' : 'struck')]} style:--index={index}>
      <StageCard {card} width="var(--width)" held />
      {#if judged && mark === 'miss'}
        <svg viewBox="0 0 100 70" preserveAspectRatio="none" aria-hidden="true"><path d={CRACKS} /></svg>
      {/if}
      {#if card.attacks}<span class="badge"><Swords size="1em" />{m.stage_attacks()}</span>{/if}
    </div>
  {/each}
</div>

<style>
  .cards {
    --step: 1.6em;
    --width: min(55cqw, (98cqh - var(--behind) * var(--step)) / 1.4);
    display: grid;
    flex: none;
  }

  .place {
    position: relative;
    isolation: isolate;
    grid-area: 1 / 1;
    align-self: start;
    margin-top: calc(var(--index) * var(--step));
    animation: summon 500ms var(--ease-out);
  }

  .struck > :global(:first-child) {
    animation: strike 600ms 150ms var(--ease-out);
  }

  .cracked > :global(:first-child) {
    filter: grayscale(0.85);
    animation: jolt 400ms 150ms;
  }

  svg {
    position: absolute;
    z-index: 2;
    top: 13%;
    width: 100%;
    height: 42%;
    fill: none;
    stroke: white;
    stroke-width: 2;
    filter: drop-shadow(0 0 2px var(--danger)) drop-shadow(0 1px 0 black);
    pointer-events: none;
    animation: crack 400ms 150ms backwards var(--ease-out);
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .badge {
    --tone: var(--gold);
    position: absolute;
    z-index: 2;
    top: 38%;
    left: -0.3em;
    pointer-events: none;
  }

  @container stage (width < 34rem) {
    .cards {
      --step: 1.5rem;
      --width: calc(100cqw - 0.8em);
      justify-content: center;
    }

    svg {
      top: 0;
      width: 4.2em;
      height: 100%;
    }

    .badge {
      top: auto;
      bottom: 0;
    }
  }

  @keyframes summon {
    from {
      opacity: 0;
      filter: brightness(3);
      transform: perspective(30em) rotateY(80deg) scale(1.4);
    }
  }

  @keyframes strike {
    25% {
      filter: brightness(1.8) drop-shadow(0 0 1em white);
      transform: translateX(var(--lunge, 1.6em)) scale(1.08);
    }
  }

  @keyframes jolt {
    25%,
    75% {
      transform: rotate(-3deg);
    }

    50% {
      transform: rotate(3deg);
    }
  }

  @keyframes crack {
    from {
      transform: scale(0);
    }
  }
</style>

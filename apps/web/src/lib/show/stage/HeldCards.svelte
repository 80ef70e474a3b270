<!-- @component One side's cards of a move, held up whole, one after another. Those of a failed move crack. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import type { ShownCard } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import type { StageFocus } from './showing';
  import StageCard from './StageCard.svelte';

  let { cards, focus }: { cards: ShownCard[]; focus: StageFocus } = $props();

  const EACH_MS = 2500;
  const CRACKS =
    'M54 36 40 22 43 0M40 22 14 16M54 36 74 26 100 4M74 26 76 8M54 36 72 50 100 54M72 50 70 70M54 36 38 52 30 70M38 52 0 44';
  const stage = getStage();
  let turned = $state(0);
  const last = $derived(cards.length - 1);
  const index = $derived(Math.min(turned, last));
  const card = $derived(cards[index]!);
  const judged = $derived(focus.stands && card.characterId === focus.mover);
  const cracked = $derived(judged && focus.mark === 'miss');

  $effect(() => {
    if (index === last) return;
    const timer = setTimeout(() => (turned = index + 1), EACH_MS);
    return () => clearTimeout(timer);
  });

  // The card is drawn at a width that suits its text, and then scaled to its place.
  const width = $derived(`${Math.min(22, 11.5 + `${card.trigger ?? ''}${card.text ?? ''}`.length / 60)}rem`);
  const place = $state({ width: 0, height: 0 });
  const drawn = $state({ width: 0, height: 0 });
  const scale = $derived(Math.min(place.width / drawn.width, place.height / drawn.height) || 1);
</script>

{#snippet face(width: string, whole: boolean)}
  <div class={['face', { cracked, struck: judged && !cracked }]}>
    <StageCard {card} {width} {whole} />
    {#if cracked}
      <svg viewBox="0 0 100 70" preserveAspectRatio="none" aria-hidden="true"><path d={CRACKS} /></svg>
    {/if}
  </div>
{/snippet}

{#snippet badges()}
  {#if card.attacks}<span class="badge"><Swords size="1em" />{m.stage_attacks()}</span>{/if}
  {#if last > 0}<span class="badge">{index + 1}/{cards.length}</span>{/if}
{/snippet}

<div
  class={stage.compact ? 'lying' : 'upright'}
  role="group"
  aria-label={m.stage_held_cards()}
  bind:clientWidth={place.width}
  bind:clientHeight={place.height}
>
  {#key index}
    {#if stage.compact}
      {@render face('2.7em', false)}
      <p dir="auto">
        <strong>{card.name} {@render badges()}</strong>
        {#if card.trigger}<b>{m.common_card_trigger({ trigger: card.trigger })}</b>{/if}
        {card.text}
      </p>
    {:else}
      <div
        class="scaled"
        style:transform="translate(-50%, -50%) scale({scale})"
        bind:offsetWidth={drawn.width}
        bind:offsetHeight={drawn.height}
      >
        {@render face(width, true)}
        <div class="badges">{@render badges()}</div>
      </div>
    {/if}
  {/key}
</div>

<style>
  .upright {
    position: absolute;
    inset: 0;
  }

  .scaled {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 1rem;
  }

  .face {
    position: relative;
    animation: summon 500ms var(--ease-out);
  }

  .badges {
    position: absolute;
    top: 2.6em;
    left: -0.3em;
    display: grid;
    justify-items: start;
    gap: 0.2em;
    pointer-events: none;
  }

  .badge {
    --tone: var(--gold);
  }

  /* On a small stage the card's words are beside it, where they can be read. */
  .lying {
    display: flex;
    flex-direction: var(--flow);
    align-items: center;
    gap: 0.5em;
    padding: 0.15em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.93);

    p {
      display: -webkit-box;
      overflow: hidden;
      font-size: 0.9em;
      line-height: 1.15;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 5;
      line-clamp: 5;
    }

    strong {
      display: block;
      color: var(--accent);
      font: 700 1.25em / 1.1 var(--font-display);
    }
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

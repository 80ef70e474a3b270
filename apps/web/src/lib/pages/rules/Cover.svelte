<!-- @component A game's dice on a fan of cards, for wide screens. -->
<script lang="ts">
  import { gameRules, type Ruleset } from '@plot-armor/referee';
  import type { Rulebook } from '$lib/room/game';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import Die from '$lib/ui/art/Die.svelte';

  let { ruleset, dice }: { ruleset: Ruleset; dice: Rulebook['cover'] } = $props();
</script>

<div class="cover" aria-hidden="true">
  {#each [-18, 0, 18] as angle (angle)}
    <div class="card" style:rotate="{angle}deg"><CardBack width="8rem" /></div>
  {/each}
  <div class="dice">
    {#each dice as die, index (index)}
      <Die {...die} sides={gameRules[ruleset].sides as 6 | 10} size={dice.length > 1 ? '4.5rem' : '6.5rem'} />
    {/each}
  </div>
</div>

<style>
  .cover {
    display: grid;
    place-items: end center;

    > * {
      grid-area: 1 / 1;
    }

    @media (width < 56rem) {
      display: none;
    }
  }

  .card {
    transform-origin: 50% 140%;
  }

  .dice {
    display: flex;
    gap: var(--space-2);
    filter: drop-shadow(0 6px 14px black);
    rotate: -8deg;
    translate: 0 1.5rem;
  }
</style>

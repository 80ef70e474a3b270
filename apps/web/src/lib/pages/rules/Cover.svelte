<!-- @component A game's dice on a fan of cards, for wide screens. -->
<script lang="ts">
  import { gameRules, type Ruleset } from '@plot-armor/referee';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import Die from '$lib/ui/art/Die.svelte';

  let { ruleset }: { ruleset: Ruleset } = $props();
</script>

<div class="cover" aria-hidden="true">
  {#each [-18, 0, 18] as angle (angle)}
    <div class="card" style:rotate="{angle}deg"><CardBack width="8rem" /></div>
  {/each}
  <div class="dice">
    {#if gameRules[ruleset].sides === 10}
      <Die sides={10} face={10} tone="match" size="6.5rem" />
    {:else}
      <Die sides={6} face={2} tone="success" size="4.5rem" /><Die
        sides={6}
        face={4}
        tone="match"
        size="4.5rem"
      />
    {/if}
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

<!-- @component What a small stage leaves out of a duel's picture: the stakes, the win chance and the cards in play. -->
<script lang="ts">
  import type { Duel } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DuelStakes from './DuelStakes.svelte';

  let { duel, title, onclose }: { duel: Duel; title: string; onclose: () => void } = $props();

  const { Field } = getGame();
</script>

<Dialog {title} {onclose}>
  <div class="stack">
    <DuelStakes {duel} />
    {#each duel.duelists as characterId, index (characterId)}
      {#if Field}
        <div class="cards" style:--accent="var(--{index ? 'defender' : 'challenger'})">
          <Field {characterId} />
        </div>
      {/if}
    {/each}
  </div>
</Dialog>

<style>
  .stack {
    --stake-lines: 40;
    container: stage / inline-size;
  }

  .cards {
    --field-card: 4.2em;
    display: contents;
  }
</style>

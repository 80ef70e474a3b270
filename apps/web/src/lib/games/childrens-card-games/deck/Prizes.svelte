<!-- @component C19: picks the cards that a duel about to start is played for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { copiesToGive, deckOf, MOST_PRIZES } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Checkbox from '$lib/ui/Checkbox.svelte';

  interface Props {
    characterIds: string[];
    picks: string[];
    onchange: (picks: string[]) => void;
  }

  let { characterIds, picks, onchange }: Props = $props();

  const room = getRoom();
  const decks = $derived(
    characterIds
      .map((id) => ({ id, cards: deckOf(room.view, id).filter((card) => copiesToGive(room.view, card) > 0) }))
      .filter(({ cards }) => cards.length > 0),
  );

  $effect(() => {
    const kept = picks.filter((pick) => decks.some(({ cards }) => cards.some(({ id }) => id === pick)));
    if (kept.length < picks.length) onchange(kept);
  });
</script>

{#if decks.length > 0}
  <details>
    <summary>{m.decks_prizes({ count: picks.length })}</summary>
    <p class="muted small">{m.decks_stake_hint()}</p>
    <div class="tiles" style:--tile="12rem">
      {#each decks as deck (deck.id)}
        <fieldset>
          <legend class="eyebrow">{room.view.characters[deck.id]?.name}</legend>
          {#each deck.cards as { id, name } (id)}
            <Checkbox
              label={name}
              disabled={picks.length >= MOST_PRIZES && !picks.includes(id)}
              bind:checked={
                () => picks.includes(id),
                (on) => onchange(on ? [...picks, id] : picks.filter((pick) => pick !== id))
              }
            />
          {/each}
        </fieldset>
      {/each}
    </div>
  </details>
{/if}

<style>
  summary,
  legend {
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>

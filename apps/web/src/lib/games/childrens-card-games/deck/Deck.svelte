<!-- @component A character's deck: an editor for its owner and the GM, and the revealed cards for anyone else. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { m } from '@plot-armor/messages';
  import { allowanceLeft, deckOf, isDueling, mysteryCount, type Character } from '@plot-armor/referee';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import DeckFiles from './import/DeckFiles.svelte';
  import { getRoom } from '$lib/room/context';
  import type { Form } from '$lib/room/forms/form.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Button from '$lib/ui/Button.svelte';
  import AllowanceRoll from './AllowanceRoll.svelte';
  import CardEditor from './CardEditor.svelte';
  import DeckCard from './DeckCard.svelte';
  import DeckMeter from './DeckMeter.svelte';
  import DeckState from './DeckState.svelte';

  let { character, form }: { character: Character; form: Form } = $props();

  const room = getRoom();
  const deck = $derived(deckOf(room.view, character.id));
  const mine = $derived(room.controls(character.id));
  const isNpc = $derived(character.seatId === null);
  const writable = $derived(
    mine && (isNpc || character.allowance !== null) && !isDueling(room.view, character.id),
  );
  const mysteries = $derived(mysteryCount(deck));
  const entitled = $derived(isNpc || room.view.time.downtime || allowanceLeft(deck, character.allowance) > 0);
  let writing = $state(false);
</script>

<div class="stack">
  {#if mine}
    <Columns>
      {#if !isNpc}<AllowanceRoll {character} {form} />{/if}
      <DeckMeter {deck} allowance={isNpc ? null : character.allowance} />
    </Columns>
    <div class="row">
      <DeckState {character} {deck} />
      {#if writable}
        <Button variant="primary" disabled={!entitled} onclick={() => (writing = true)}>
          <Plus size={18} />{m.decks_write()}
        </Button>
      {/if}
      <DeckFiles {character} {deck} {writable} />
    </div>
  {:else}
    <p class="muted">{deck.length > 0 ? m.decks_only_revealed() : m.decks_none_revealed()}</p>
  {/if}
  <ul class="plain-list tiles" style:--tile="min(10.5rem, 45%)">
    {#each deck as card (card.id)}<DeckCard {card} {writable} />{/each}
    {#if mysteries > 0}
      <li class="stack">
        <CardBack width="100%" />
        <b class="eyebrow">{mine ? m.decks_mystery_pile({ count: mysteries }) : m.decks_unknown_pile()}</b>
      </li>
    {/if}
  </ul>
</div>

{#if writing}<CardEditor characterId={character.id} onclose={() => (writing = false)} />{/if}

<style>
  li {
    gap: var(--space-2);
    text-align: center;
  }
</style>

<!-- @component C14, C15: says how this deck can gain a card now. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import {
    allowanceLeft,
    hasGm,
    isDueling,
    mysteryCount,
    type Card,
    type Character,
  } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  let { character, deck }: { character: Character; deck: Card[] } = $props();

  const room = getRoom();
  const { words, tone } = $derived.by(() => {
    const stat = statName('bullshit', room.view.settings);
    if (isDueling(room.view, character.id)) return { words: m.decks_locked({ stat }), tone: 'danger' };
    if (mysteryCount(deck) === 0) return { words: m.decks_full(), tone: 'gold' };
    if (character.seatId === null) return { words: m.decks_npc(), tone: 'muted' };
    if (character.allowance === null) return { words: m.decks_before_roll(), tone: 'muted' };
    if (room.view.time.downtime) return { words: m.decks_downtime(), tone: 'success' };
    if (allowanceLeft(deck, character.allowance) === 0)
      return { words: m.decks_spent({ stat }), tone: 'gold' };
    return { words: hasGm(room.view) ? m.decks_open() : m.nogm_decks_open(), tone: 'muted' };
  });
</script>

<p class="small" role="status" style:border-color="var(--{tone})">{words}</p>

<style>
  p {
    flex: 1 1 16rem;
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid;
    background: var(--raised);
  }
</style>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import CardFace from '$lib/ui/art/CardFace.svelte';

  const cards = $derived([
    { kind: 'creature', emblem: 'heron', name: m.rules_card_creature(), text: m.rules_card_creature_text() },
    { kind: 'spell', emblem: 'clockwork', name: m.rules_card_spell(), text: m.rules_card_spell_text() },
    {
      kind: 'trap',
      emblem: 'spring',
      name: m.rules_card_trap(),
      text: m.rules_card_trap_text(),
      trigger: m.rules_card_trap_trigger(),
    },
  ] as const);
</script>

<div>
  {#each cards as card (card.kind)}<CardFace {card} width="min(11rem, 28vw)" />{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: min(var(--space-4), 1vw);
  }
</style>

<!-- @component C19: offers one copy of a card to another character. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isDueling, type Card } from '@plot-armor/referee';
  import { asOptions, onStage } from '$lib/play/cast/choices';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Select from '$lib/ui/Select.svelte';

  let { card, onclose }: { card: Card; onclose: () => void } = $props();

  const room = getRoom();
  // Listed once, so that the recipient never changes under the button. The referee refuses one who has since left.
  const others = onStage(room.view).filter(({ id }) => id !== card.characterId && !isDueling(room.view, id));
  let toId = $state(others[0]?.id);
</script>

{#if toId}
  <ConfirmCommand
    title={m.decks_offer(card)}
    description={m.decks_offer_hint()}
    action={m.decks_offer_action()}
    command={{ type: 'card.offer', cardId: card.id, toId }}
    {onclose}
  >
    <Select label={m.decks_offer_to()} options={asOptions(room.view, others)} bind:value={toId} />
  </ConfirmCommand>
{:else}
  <Dialog title={m.decks_offer(card)} description={m.decks_offer_nobody()} size="sm" {onclose} />
{/if}

<!-- @component C19: puts one copy of a duelist's card up as a prize. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { m } from '@plot-armor/messages';
  import { copiesToGive, type Card } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import DialogButton from '$lib/ui/DialogButton.svelte';

  let { card }: { card: Card } = $props();

  const room = getRoom();
</script>

<DialogButton
  variant="ghost"
  size="sm"
  label={m.decks_stake(card)}
  disabled={copiesToGive(room.view, card) < 1}
>
  <Trophy size={16} />
  {#snippet dialog(onclose)}
    <ConfirmCommand
      title={m.decks_stake(card)}
      description={m.decks_stake_hint()}
      action={m.decks_stake_action()}
      command={{ type: 'card.stake', cardId: card.id }}
      {onclose}
    />
  {/snippet}
</DialogButton>

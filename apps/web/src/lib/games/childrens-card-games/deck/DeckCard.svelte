<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Gift from '@lucide/svelte/icons/gift';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { copiesToGive, isDueling, isStaked, type Card } from '@plot-armor/referee';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import { getRoom } from '$lib/room/context';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import CardDialog from './CardDialog.svelte';
  import CardEditor from './CardEditor.svelte';
  import OfferDialog from './OfferDialog.svelte';
  import StakeButton from './StakeButton.svelte';

  let { card, writable }: { card: Card; writable: boolean } = $props();

  const room = getRoom();
  const { id: cardId, name, characterId } = $derived(card);
  const showable = $derived(room.controls(characterId) && !room.view.characters[characterId]?.hidden);
  let open = $state<'read' | 'edit' | 'reveal' | 'offer' | 'erase' | null>(null);

  function onclose(): void {
    open = null;
  }
</script>

<li>
  <div class="face">
    <CardFace {card} src={room.picture(card.picture)} width="100%" />
    <Cover label={m.decks_read({ name })} onclick={() => (open = 'read')} />
  </div>
  <div class="under">
    <b class="display">×{card.copies}</b>
    {#if card.revealed}<span class="badge">{m.decks_revealed()}</span>{/if}
    {#if showable && !card.revealed}
      <Button variant="ghost" size="sm" label={m.decks_reveal({ name })} onclick={() => (open = 'reveal')}>
        <Eye size={16} />
      </Button>
    {/if}
    {#if showable && isDueling(room.view, characterId)}
      <StakeButton {card} />
    {:else if showable}
      <Button
        variant="ghost"
        size="sm"
        label={m.decks_offer({ name })}
        disabled={copiesToGive(room.view, card) < 1}
        onclick={() => (open = 'offer')}
      >
        <Gift size={16} />
      </Button>
    {/if}
    {#if writable && isStaked(room.view, cardId)}
      <span class="badge">{m.decks_prize_owed()}</span>
    {:else if writable}
      <Button variant="ghost" size="sm" label={m.decks_edit({ name })} onclick={() => (open = 'edit')}>
        <Pencil size={16} />
      </Button>
      <Button variant="ghost" size="sm" label={m.decks_erase({ name })} onclick={() => (open = 'erase')}>
        <Trash size={16} />
      </Button>
    {/if}
  </div>
</li>

{#if open === 'read'}
  <CardDialog {card} {onclose} />
{:else if open === 'edit'}
  <CardEditor {characterId} {card} {onclose} />
{:else if open === 'offer'}
  <OfferDialog {card} {onclose} />
{:else if open === 'reveal'}
  <ConfirmCommand
    title={m.decks_reveal({ name })}
    description={m.sheets_reveal_hint()}
    action={m.sheets_reveal()}
    command={{ type: 'card.reveal', cardId }}
    {onclose}
  />
{:else if open === 'erase'}
  <ConfirmCommand
    title={m.decks_erase({ name })}
    description={m.decks_erase_hint()}
    action={m.decks_erase_action()}
    danger
    command={{ type: 'card.erase', cardId }}
    {onclose}
  />
{/if}

<style>
  .face {
    position: relative;
    transition: filter var(--quick);

    &:hover {
      filter: brightness(1.15);
    }
  }

  .under {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 2.125rem;
  }

  b {
    flex: 1;
    font-size: var(--text-lg);
    text-transform: none;
    white-space: nowrap;
  }
</style>

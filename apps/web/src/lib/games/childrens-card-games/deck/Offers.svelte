<!-- @component C19: the gifts and prizes that this seat may accept, decline or take back. -->
<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import { faultText, m } from '@plot-armor/messages';
  import { inOrder, isDueling, offerFault, ownerOf, type Offer } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import CardList from '../CardList.svelte';

  const room = getRoom();
  const sender = new Sender();
  const owns = (characterId: string): boolean => ownerOf(room.view, characterId) === room.you;
  const nameOf = (characterId: string): string => room.view.characters[characterId]?.name ?? '';
  const offers = $derived(
    inOrder(room.view.offers).filter(
      ({ fromId, toId, prizeOf }) => room.controls(toId) || (!prizeOf && owns(fromId)),
    ),
  );

  function hindrance(offer: Offer): string | undefined {
    const duelist = [offer.toId, offer.fromId].find((id) => isDueling(room.view, id));
    if (duelist) return m.decks_offer_dueling({ name: nameOf(duelist) });
    const fault = offerFault(room.view, offer);
    return fault ? faultText(fault) : undefined;
  }
</script>

{#snippet actions(offer: Offer)}
  {const { id: offerId, fromId, toId, prizeOf } = $derived(offer)}
  {const why = $derived(owns(toId) ? hindrance(offer) : undefined)}
  <p class="small">
    {(prizeOf ? m.decks_offer_prize : m.decks_offer_gift)({ from: nameOf(fromId), to: nameOf(toId) })}
    {#if why}<b>{why}</b>{/if}
  </p>
  {#if owns(toId)}
    <Button
      size="sm"
      variant="gold"
      disabled={Boolean(why)}
      busy={sender.busy}
      onclick={() => sender.send({ type: 'offer.accept', offerId })}
    >
      {m.decks_offer_accept()}
    </Button>
  {/if}
  <Button size="sm" busy={sender.busy} onclick={() => sender.send({ type: 'offer.drop', offerId })}>
    {owns(toId) ? m.decks_offer_decline() : m.decks_offer_withdraw()}
  </Button>
{/snippet}

{#if offers.length > 0}
  <DialogButton size="sm" variant={offers.some(({ toId }) => owns(toId)) ? 'gold' : 'ghost'}>
    <Gift size={16} />{m.decks_offers_count({ count: offers.length })}
    {#snippet dialog(onclose)}
      <Dialog title={m.decks_offers()} description={m.decks_offers_hint()} {onclose}>
        <Problem text={sender.error} />
        <CardList items={offers} faceOf={({ card }) => card} picture={(id) => room.picture(id)} {actions} />
      </Dialog>
    {/snippet}
  </DialogButton>
{/if}

<style>
  p {
    flex-basis: 100%;
  }

  b {
    display: block;
    color: var(--danger);
  }
</style>

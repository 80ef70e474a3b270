<!-- @component A card up close, with all of its text, which its face may cut short. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Card } from '@plot-armor/referee';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import { getRoom } from '$lib/room/context';
  import CardPictureButton from '$lib/table/share/CardPictureButton.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Readable from '$lib/ui/Readable.svelte';

  let { card, onclose }: { card: Card; onclose: () => void } = $props();

  const room = getRoom();
</script>

<Dialog title={card.name} {onclose}>
  <Readable>
    <Columns least="14rem">
      <CardFace {card} src={room.picture(card.picture)} width="100%" />
      <div class="stack">
        {#if card.trigger}<b class="prose">{m.common_card_trigger({ trigger: card.trigger })}</b>{/if}
        <p class="prose">{card.text}</p>
      </div>
    </Columns>
  </Readable>
  {#snippet footer()}<CardPictureButton
      card={{ ...card, src: room.picture(card.picture) }}
      secret={!card.revealed}
    />{/snippet}
</Dialog>

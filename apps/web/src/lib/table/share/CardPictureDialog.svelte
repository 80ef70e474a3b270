<!-- @component A card as a picture. One that the table has not seen is painted only after a warning. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { PicturedCard } from './moment';
  import { paintCard } from './paint-card';
  import Picture from './Picture.svelte';

  let { card, secret, onclose }: { card: PicturedCard; secret?: boolean; onclose: () => void } = $props();

  let warned = $state(false);
</script>

<Dialog title={card.name} size="sm" {onclose}>
  {#if secret && !warned}
    <p>{m.moment_card_secret()}</p>
    <Button onclick={() => (warned = true)}>{m.moment_card_anyway()}</Button>
  {:else}
    <Picture painting={paintCard(card)} title={card.name} alt={card.name} />
  {/if}
</Dialog>

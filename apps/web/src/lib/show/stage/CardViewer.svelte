<!-- @component One card, large enough to read all of it. -->
<script lang="ts">
  import CardPictureButton from '$lib/table/share/CardPictureButton.svelte';
  import CardFace, { type Card } from '$lib/ui/art/CardFace.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { card, src, onclose }: { card: Card; src: string | null; onclose: () => void } = $props();
</script>

<Dialog title={card.name} size="sm" {onclose}>
  <!-- A long card scrolls, also by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div tabindex="0"><CardFace {card} {src} width="min(19rem, 100%)" look="whole" /></div>
  {#snippet footer()}<CardPictureButton card={{ ...card, src }} />{/snippet}
</Dialog>

<style>
  div {
    display: flex;
    justify-content: center;
  }
</style>

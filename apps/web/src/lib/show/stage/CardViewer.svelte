<!-- @component One card, large enough to read all of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace, { type Card } from '$lib/ui/art/CardFace.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    card: Card | undefined;
    src: string | null;
    actions?: Snippet<[close: () => void]>;
    onclose: () => void;
  }

  let { title, card, src, actions, onclose }: Props = $props();

  const width = 'min(19rem, 100%)';
</script>

<Dialog {title} size="sm" {onclose}>
  <!-- A long card scrolls, also by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div tabindex="0">
    {#if card}<CardFace {card} {src} {width} look="whole" />{:else}<CardBack {width} />{/if}
  </div>
  {#if actions}<div class="row">{@render actions(onclose)}</div>{/if}
</Dialog>

<style>
  div {
    display: flex;
    justify-content: center;
  }
</style>

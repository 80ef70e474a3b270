<!-- @component Opens a phone's share sheet. Elsewhere it draws nothing. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '@plot-armor/messages';
  import Button, { type Size } from './Button.svelte';

  let { url, size }: { url: string; size?: Size } = $props();

  const offered = 'share' in navigator && matchMedia('(pointer: coarse)').matches;

  // Closing the sheet counts as a failure, and the link can still be copied.
  const share = (): Promise<void> => navigator.share({ url }).catch(() => undefined);
</script>

{#if offered}<Button {size} label={m.seats_share()} onclick={share}><Share size={18} /></Button>{/if}

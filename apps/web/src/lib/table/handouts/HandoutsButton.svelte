<!-- @component Keeps revealed handouts in reach, in a duel and in later scenes too. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { revealedHandouts } from './audience';

  const room = getRoom();
  const count = $derived(revealedHandouts(room.view).length);
</script>

{#if count > 0}
  <DialogButton variant="ghost" size="sm" label={m.gm_handouts_count({ count })}>
    <ScrollText size={16} />{count}
    {#snippet dialog(onclose)}<Lazy load={() => import('./Shelf.svelte')} props={{ onclose }} />{/snippet}
  </DialogButton>
{/if}

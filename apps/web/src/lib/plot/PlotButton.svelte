<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
  let open = $state(false);
</script>

<Button size="sm" onclick={() => (open = true)}>
  <BookOpen size={16} />{room.you === null ? m.plot_journal() : m.plot_title()}
</Button>
{#if open}
  <Lazy load={() => import('./PlotDialog.svelte')} props={{ onclose: () => (open = false) }} />
{/if}

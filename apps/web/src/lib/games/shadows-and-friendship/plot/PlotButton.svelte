<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
</script>

<DialogButton size="sm">
  <BookOpen size={16} />{room.you === null ? m.plot_journal() : m.plot_title()}
  {#snippet dialog(onclose)}<Lazy load={() => import('./PlotDialog.svelte')} props={{ onclose }} />{/snippet}
</DialogButton>

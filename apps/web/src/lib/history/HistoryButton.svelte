<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  let open = $state(false);
</script>

<Button variant="ghost" size="sm" label={m.show_history()} onclick={() => (open = true)}><History size={18} /></Button>
{#if open}<Lazy load={() => import('./HistoryDialog.svelte')} props={{ onclose: () => (open = false) }} />{/if}

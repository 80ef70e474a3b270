<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { m } from '@plot-armor/messages';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
</script>

<DialogButton variant="ghost" size="sm" label={m.show_history()}>
  <History size={18} />
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./HistoryDialog.svelte')}
      props={{ onclose }}
    />{/snippet}
</DialogButton>

<!-- @component For spectators, who have no table menu. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { m } from '@plot-armor/messages';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
</script>

<DialogButton variant="ghost" size="sm" label={m.files_export()}>
  <Download size={18} />
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./ExportDialog.svelte')}
      props={{ onclose }}
    />{/snippet}
</DialogButton>

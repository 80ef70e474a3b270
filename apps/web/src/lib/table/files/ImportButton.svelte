<!-- @component Opens a table from an exported file. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { m } from '@plot-armor/messages';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  let { password }: { password: string } = $props();
</script>

<DialogButton variant="ghost">
  <FileUp size={16} />{m.files_import_room()}
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./ImportDialog.svelte')}
      props={{ password, onclose }}
    />{/snippet}
</DialogButton>

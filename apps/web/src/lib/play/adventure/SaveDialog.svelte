<script lang="ts">
  import DownloadIcon from '@lucide/svelte/icons/download';
  import { m } from '@plot-armor/messages';
  import { ADVENTURE_PARTS, type TablePart } from '@plot-armor/protocol/table-parts';
  import { getRoom } from '$lib/room/context';
  import { Download } from '$lib/table/files/download.svelte';
  import DownloadStatus from '$lib/table/files/DownloadStatus.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import PartChoices from './PartChoices.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const download = new Download();
  let parts = $state.raw<TablePart[]>([...ADVENTURE_PARTS]);
  let choice = $state.raw({ include: [] as string[], exclude: [] as string[] });

  function save(): Promise<void> {
    const query = { parts: parts.join(), include: choice.include.join(), exclude: choice.exclude.join() };
    return download.fetch('adventure', m.adventure_file_name(room.view.room), query);
  }
</script>

<Dialog title={m.adventure_save()} description={m.adventure_save_about()} {onclose}>
  <PartChoices offered={ADVENTURE_PARTS} bind:parts bind:choice />
  <DownloadStatus {download} />
  {#snippet footer()}
    <Button variant="primary" busy={download.busy} disabled={parts.length === 0} onclick={save}>
      <DownloadIcon size={18} />{m.adventure_download()}
    </Button>
  {/snippet}
</Dialog>

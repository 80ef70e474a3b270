<script lang="ts">
  import DownloadIcon from '@lucide/svelte/icons/download';
  import { m } from '@plot-armor/messages';
  import { hasGm } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Download } from './download.svelte';
  import DownloadStatus from './DownloadStatus.svelte';
  import ExportLog from './ExportLog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const download = new Download();
</script>

<Dialog title={m.files_export_title()} {onclose}>
  <section class="stack">
    <h3 class="eyebrow">{m.files_export_room()}</h3>
    <p>
      {room.isGm
        ? m.files_export_room_gm()
        : hasGm(room.view)
          ? m.files_export_room_other()
          : m.nogm_export()}
    </p>
    <p class="muted small">{room.isGm ? m.files_left_out_gm() : m.files_left_out_other()}</p>
    <div class="row">
      <Button
        variant="primary"
        busy={download.busy}
        onclick={() => download.fetch('export', room.view.room.title)}
      >
        <DownloadIcon size={18} />{m.files_download_room()}
      </Button>
    </div>
    <DownloadStatus {download} />
  </section>
  <section class="stack">
    <h3 class="eyebrow">{m.files_export_log()}</h3>
    <ExportLog />
  </section>
</Dialog>

<style>
  section + section {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>

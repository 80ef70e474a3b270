<script lang="ts">
  import { m } from '@plot-armor/messages';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Download } from './download.svelte';
  import Progress from './Progress.svelte';

  let { download }: { download: Download } = $props();
</script>

{#if download.busy}
  <Progress text={m.files_receiving({ megabytes: (download.bytes / 1e6).toFixed(1) })} />
{:else if download.saved}
  <p class="small prose" role="status">{m.files_saved({ name: download.saved })}</p>
{/if}
<Problem text={download.error} />

<style>
  p {
    color: var(--success);
  }
</style>

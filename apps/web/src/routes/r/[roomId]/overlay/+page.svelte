<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { overlayOptions } from '@plot-armor/protocol';
  import { page } from '$app/state';
  import Overlay from '$lib/pages/overlay/Overlay.svelte';
  import SetupNote from '$lib/pages/overlay/SetupNote.svelte';
  import { fromFragment } from '$lib/room/fragment';

  const token = fromFragment('key');
</script>

<svelte:head><title>{m.show_overlay()} · {m.app_name()}</title></svelte:head>

{#if token}
  <Overlay
    key={{ roomId: page.params.roomId ?? '', token }}
    options={overlayOptions(page.url.searchParams)}
  />
{:else}
  <SetupNote text={m.table_no_key()} />
{/if}

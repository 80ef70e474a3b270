<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { page } from '$app/state';
  import { fromFragment } from '$lib/room/fragment';
  import { fetchTable } from '$lib/pages/table/table-code';
  import Visit from '$lib/pages/table/Visit.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  const token = fromFragment('key');
  // A failure is told once there is a table to show.
  fetchTable(false).catch(() => {});
</script>

{#if token}
  <Visit roomId={page.params.roomId ?? ''} {token} />
{:else}
  <WrongLink text={m.table_no_key()} />
{/if}

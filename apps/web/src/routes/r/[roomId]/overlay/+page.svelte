<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { page } from '$app/state';
  import Overlay from '$lib/pages/overlay/Overlay.svelte';
  import { fromFragment } from '$lib/room/fragment';
  import WrongLink from '$lib/room/WrongLink.svelte';

  const token = fromFragment('key');
</script>

{#if token}
  <Overlay key={{ roomId: page.params.roomId ?? '', token }} />
{:else}
  <WrongLink text={m.table_no_key()} />
{/if}

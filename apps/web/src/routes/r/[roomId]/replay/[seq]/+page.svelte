<script lang="ts">
  import { page } from '$app/state';
  import ReplayPage from '$lib/pages/replay/ReplayPage.svelte';
  import Archive from '$lib/show/history/Archive.svelte';

  const of = $derived(Number(page.params.seq));
</script>

{#key page.url.pathname}
  <Archive takesShareKey>
    {#snippet children(visitor)}<ReplayPage {visitor} {of} />{/snippet}
  </Archive>
{/key}

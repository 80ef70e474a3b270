<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';

  let { children }: { children: Snippet } = $props();

  // Another link to this room, pasted into this tab, differs only after the #, so the browser would stay put.
  function onhashchange(): void {
    if (/\b(invite|token|key)=/.test(location.hash)) location.reload();
  }
</script>

<svelte:window {onhashchange} />

{#key page.params.roomId}{@render children()}{/key}

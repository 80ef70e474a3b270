<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';

  let { children }: { children: Snippet } = $props();

  // Nothing uses this face before the table does, which would then be laid out twice.
  document.fonts.load('600 1em Barlow').catch(() => {});

  // Another link to this room, pasted into this tab, differs only after the #, so the browser would stay put.
  function onhashchange(): void {
    if (/\b(invite|token|key)=/.test(location.hash)) location.reload();
  }
</script>

<svelte:window {onhashchange} />

{#key page.params.roomId}{@render children()}{/key}

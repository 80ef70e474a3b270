<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';

  let { title, text, src }: { title: string; text: string; src: string | null } = $props();
</script>

{#if src}<img {src} alt={title} />{/if}
{#if text}<Lazy load={() => import('./HandoutText.svelte')} props={{ text }} />{/if}

<style>
  img {
    flex: none;
    align-self: center;
    max-width: 100%;
    max-height: 55dvh;
    border-radius: var(--radius);
  }
</style>

<!-- @component Side by side where there is room, else one under another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { least = '19rem', children }: { least?: string; children: Snippet } = $props();
</script>

<div style:--least={least}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
</style>

<!-- @component One entry of a sheet, as it is read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, text, note, children }: { label: string; text?: string; note?: string; children?: Snippet } =
    $props();
</script>

<section class="stack">
  <h3 class="eyebrow">{label}</h3>
  {#if children}{@render children()}{:else}<p class="text">{text || '—'}</p>{/if}
  {#if note}<p class="muted small">{note}</p>{/if}
</section>

<style>
  section {
    gap: var(--space-1);
  }

  .text {
    font-size: 1.125rem;
  }
</style>

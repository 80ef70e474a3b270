<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';

  let { text, gold, ...rest }: HTMLLiAttributes & { text: string; gold?: boolean } = $props();
</script>

<li {...rest} class={{ gold }} tabindex="-1">{text}</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-block: var(--space-2);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  li::before,
  li::after {
    content: '';
    flex: 1;
    border-top: 1px solid;
  }

  .gold {
    color: var(--gold);
  }
</style>

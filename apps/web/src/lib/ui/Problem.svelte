<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';

  let { text, id }: { text: string | null | undefined; id?: string } = $props();
</script>

{#if text}
  <p {id} role="alert"><CircleAlert size={16} />{text}</p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-1);
    color: var(--danger);
    font-size: var(--text-sm);
  }

  p :global(svg) {
    margin-top: 2px;
  }
</style>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    onselect: () => unknown;
    danger?: boolean;
    disabled?: boolean;
    keepOpen?: boolean;
    children: Snippet;
  }

  let { onselect, danger, disabled, keepOpen, children }: Props = $props();
</script>

<DropdownMenu.Item onSelect={() => onselect()} {disabled} closeOnSelect={!keepOpen}>
  {#snippet child({ props })}
    <div {...props} class={['item', { danger }]}>{@render children()}</div>
  {/snippet}
</DropdownMenu.Item>

<style>
  .item {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    outline: 0;
    cursor: pointer;

    &[data-highlighted] {
      background: var(--raised);
      box-shadow: inset 3px 0 0 var(--accent);
    }

    &[data-disabled] {
      cursor: not-allowed;
      opacity: 0.45;
    }
  }

  .danger {
    color: var(--danger);
  }
</style>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    onselect: () => unknown;
    danger?: boolean;
    disabled?: boolean;
    keepOpen?: boolean;
    /** Makes it one of a choice, or with `several` one that is on or off by itself. */
    checked?: boolean;
    several?: boolean;
    children: Snippet;
  }

  let { onselect, danger, disabled, keepOpen, checked, several, children }: Props = $props();

  const role = $derived(checked === undefined ? 'menuitem' : several ? 'menuitemcheckbox' : 'menuitemradio');
</script>

<DropdownMenu.Item onSelect={() => onselect()} {disabled} closeOnSelect={!keepOpen}>
  {#snippet child({ props })}
    <div {...props} {role} aria-checked={checked} class={['item', { danger }]}>{@render children()}</div>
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

    &[aria-checked='true'] {
      background: color-mix(in srgb, var(--gold) 14%, transparent);
      box-shadow: inset 0 0 0 1px var(--gold);
      font-weight: 600;
    }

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

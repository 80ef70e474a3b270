<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Size, Variant } from './Button.svelte';

  interface Props {
    label: string;
    variant?: Variant;
    size?: Size;
    /** What the button shows; three dots by default. */
    trigger?: Snippet;
    /** It opens upward, from the button's left edge. */
    above?: boolean;
    /** What takes the focus once it has closed, where that is not its button. */
    focusAfter?: () => HTMLElement | undefined;
    children: Snippet;
  }

  let { label, variant = 'ghost', size = 'sm', trigger, above, focusAfter, children }: Props = $props();

  function onCloseAutoFocus(event: Event): void {
    const next = focusAfter?.();
    if (next) event.preventDefault();
    next?.focus();
  }
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class="button {variant} {size}" aria-label={label} title={label}>
    {#if trigger}{@render trigger()}{:else}<Ellipsis size={18} />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      side={above ? 'top' : 'bottom'}
      align={above ? 'start' : 'end'}
      {onCloseAutoFocus}
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#snippet child({ wrapperProps, props })}
        <div {...wrapperProps}>
          <div {...props} class="menu panel">{@render children()}</div>
        </div>
      {/snippet}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  .menu {
    z-index: var(--layer-menu);
    overflow-y: auto;
    min-width: 12rem;
    max-width: calc(100vw - 1rem);
    max-height: var(--bits-dropdown-menu-content-available-height);
    padding: var(--space-1);
    border-color: var(--line-strong);
    outline: 0;
    box-shadow: var(--shadow);

    :global(hr) {
      margin-block: var(--space-1);
      border: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>

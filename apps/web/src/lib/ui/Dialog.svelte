<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { guardPress } from './press';

  interface Props {
    open?: boolean;
    title: string;
    description?: string;
    size?: 'sm' | 'md' | 'lg';
    /** A press outside does not close it. */
    sticky?: boolean;
    onclose?: () => void;
    children?: Snippet;
    footer?: Snippet;
  }

  let {
    open = $bindable(true),
    title,
    description,
    size = 'md',
    sticky,
    onclose,
    children,
    footer,
  }: Props = $props();

  // Opening and closing both put something else under the pointer.
  $effect(() => {
    if (!open) return;
    guardPress();
    return guardPress;
  });
</script>

<Dialog.Root bind:open onOpenChange={(now) => now || onclose?.()}>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="backdrop"></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content interactOutsideBehavior={sticky ? 'ignore' : 'close'}>
      {#snippet child({ props })}
        <div {...props} class="dialog panel {size}">
          <div class="head">
            <Dialog.Title class="display" level={2}>{title}</Dialog.Title>
          </div>
          <div class="body stack">
            {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
            {@render children?.()}
          </div>
          {#if footer}<div class="foot row">{@render footer()}</div>{/if}
          <div class="close">
            <Dialog.Close class="button ghost" aria-label={m.common_close()}><X size={20} /></Dialog.Close>
          </div>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .backdrop {
    position: fixed;
    z-index: var(--layer-dialog);
    inset: 0;
    background: rgb(3 5 16 / 0.78);
  }

  .dialog {
    position: fixed;
    z-index: var(--layer-dialog);
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    width: min(var(--width, 36rem), 100vw - 1rem);
    max-height: calc(100dvh - 1.5rem);
    border-top: 3px solid var(--accent);
    outline: 0;
    box-shadow: var(--shadow);
    translate: -50% -50%;
  }

  .sm {
    --width: 27rem;
  }

  /* Held by its top, so that its tabs stay put as their pages change height. */
  .lg {
    --width: 62rem;
    top: 0.75rem;
    translate: -50% 0;
  }

  .head {
    padding: var(--space-4) 3.5rem var(--space-2) var(--space-4);
    font-size: var(--text-xl);
  }

  .body {
    position: relative;
    overflow-y: auto;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  .foot {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }

  .close {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }
</style>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import type { Discardable } from './draft.svelte';
  import Problem from './Problem.svelte';
  import Unsaved from './Unsaved.svelte';

  interface Props {
    open?: boolean;
    title: string;
    description?: string;
    /** The confirming button's words. */
    action: string;
    size?: 'sm' | 'md' | 'lg';
    danger?: boolean;
    busy?: boolean;
    error?: string | null;
    /** Cancel discards it. Closed in any other way, the dialog keeps it, and says so when it opens again. */
    draft?: Discardable;
    /** The dialog stays open if this answers `false`. */
    onconfirm: () => unknown;
    onclose?: () => void;
    children?: Snippet;
  }

  let {
    open = $bindable(true),
    action,
    danger,
    busy,
    error,
    draft,
    onconfirm,
    onclose,
    children,
    ...words
  }: Props = $props();

  const form = $props.id();

  function close(): void {
    open = false;
    onclose?.();
  }

  function cancel(): void {
    draft?.clear();
    close();
  }

  async function confirm(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!busy && (await onconfirm()) !== false) close();
  }
</script>

<Dialog bind:open size="sm" sticky={draft?.dirty} {onclose} {...words}>
  <form id={form} class="stack" novalidate onsubmit={confirm}>
    {@render children?.()}
    {#if draft}<Unsaved {draft} />{/if}
    <Problem text={error} />
  </form>
  {#snippet footer()}
    <Button variant="ghost" onclick={cancel}>{m.common_cancel()}</Button>
    <Button variant={danger ? 'danger' : 'primary'} type="submit" {form} {busy}>{action}</Button>
  {/snippet}
</Dialog>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Problem from './Problem.svelte';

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

  async function confirm(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!busy && (await onconfirm()) !== false) close();
  }
</script>

<Dialog bind:open size="sm" {onclose} {...words}>
  <form id={form} class="stack" novalidate onsubmit={confirm}>
    {@render children?.()}
    <Problem text={error} />
  </form>
  {#snippet footer()}
    <Button variant="ghost" onclick={close}>{m.common_cancel()}</Button>
    <Button variant={danger ? 'danger' : 'primary'} type="submit" {form} {busy}>{action}</Button>
  {/snippet}
</Dialog>

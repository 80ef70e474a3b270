<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { m } from '@plot-armor/messages';
  import Button, { type Size, type Variant } from './Button.svelte';
  import { copyText } from './copy';
  import Problem from './Problem.svelte';

  let { text, label, ...look }: { text: string; label?: string; variant?: Variant; size?: Size } = $props();

  let copied = $state<boolean | null>(null);

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = null), 2500);
    return () => clearTimeout(timer);
  });
</script>

<Button {...look} onclick={async () => (copied = await copyText(text))}>
  {#if copied}<Check size={16} />{:else}<Copy size={16} />{/if}
  <span aria-live="polite">{copied ? m.common_copied() : (label ?? m.common_copy())}</span>
</Button>
{#if copied === false}<Problem text={m.common_copy_failed({ text })} />{/if}

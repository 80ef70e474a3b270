<!-- @component A button, and the dialog that it opens. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Button from './Button.svelte';

  let { dialog, ...button }: ComponentProps<typeof Button> & { dialog: Snippet<[() => void]> } = $props();

  let open = $state(false);
</script>

<Button {...button} aria-haspopup="dialog" onclick={() => (open = true)} />
{#if open}{@render dialog(() => (open = false))}{/if}

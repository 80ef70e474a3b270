<!-- @component Text in a dialog with no control among it. It takes the focus, so that the keyboard can scroll it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="document" tabindex="0">{@render children()}</div>

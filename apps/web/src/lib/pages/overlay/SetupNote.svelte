<!-- @component Tells whoever sets up the stream why a link shows nothing. It is small, and leaves by itself. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const SHOWN_MS = 15_000;
  let shown = $state(true);

  $effect(() => {
    const timer = setTimeout(() => (shown = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}<p class="panel" role="alert">{text}</p>{/if}

<style>
  p {
    position: fixed;
    bottom: var(--space-3);
    left: var(--space-3);
    max-width: min(28rem, 90%);
    padding: var(--space-2) var(--space-3);
    visibility: visible;
  }
</style>

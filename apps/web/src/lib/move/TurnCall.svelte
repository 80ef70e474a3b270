<!-- @component On a phone, calls back someone who has scrolled down to the log when their turn comes. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';

  let { panel }: { panel: HTMLElement } = $props();

  let passed = $state(false);

  $effect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { boundingClientRect } of entries) passed = boundingClientRect.bottom <= 0;
    });
    observer.observe(panel);
    return () => observer.disconnect();
  });
</script>

{#if passed}
  <div>
    <Button variant="gold" onclick={() => panel.scrollIntoView({ block: 'end' })}>
      <ArrowUp size={18} />{m.table_your_turn()}
    </Button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-cut-in);
    top: var(--space-2);
    left: 50%;
    translate: -50%;
  }
</style>

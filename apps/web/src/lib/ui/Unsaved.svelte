<!-- @component Says that a form has opened with changes left from before, so that none is sent unnoticed. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { untrack } from 'svelte';
  import Button from './Button.svelte';
  import type { Discardable } from './draft.svelte';

  let { draft }: { draft: Discardable } = $props();

  let left = $state(untrack(() => draft.dirty));

  $effect(() => {
    if (!draft.dirty) left = false;
  });
</script>

{#if left}
  <p class="row small">
    <span>{m.common_unsaved()}</span>
    <Button variant="ghost" size="sm" onclick={() => draft.clear()}>{m.common_start_over()}</Button>
  </p>
{/if}

<style>
  p {
    padding-left: var(--space-2);
    border-left: 2px solid var(--gold);
    color: var(--gold);
  }

  span {
    flex: 1 1 12rem;
  }
</style>

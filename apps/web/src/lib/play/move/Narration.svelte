<!-- @component The words of a move. It stays in place between turns, so the next line can be typed ahead. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import type { Move } from './move.svelte';

  let { move, placeholder, children }: { move: Move; placeholder?: string; children?: Snippet } = $props();

  const { narration, sender } = $derived(move);
</script>

<div class="row">
  <div class="words">
    <TextArea
      name="narration"
      label={m.stage_narration()}
      hideLabel
      rows={1}
      placeholder={placeholder ?? (move.purpose ? m.stage_narration_now() : m.stage_narration_later())}
      error={sender.fault('narration')}
      bind:value={narration.value}
    />
  </div>
  {@render children?.()}
</div>

<style>
  .row {
    gap: var(--space-1) 0;
  }

  .words {
    flex: 1 1 17rem;
    margin-right: var(--space-1);
  }

  /* Three card buttons share a line, which keeps the roll buttons in sight. */
  @media (width < 30rem) {
    .row :global(.button) {
      padding-inline: 0.8em;
      letter-spacing: 0;
    }

    .row :global(.button svg) {
      display: none;
    }
  }
</style>

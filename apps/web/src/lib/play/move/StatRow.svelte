<!-- @component One column for each stat that the character may roll now. -->
<script lang="ts">
  import type { Stat } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import type { Move } from './move.svelte';

  let { move, children }: { move: Move; children: Snippet<[Stat]> } = $props();
</script>

{#if move.stats.length > 0}
  <div class="stats">
    {#each move.stats as stat (stat)}<div class="stat">{@render children(stat)}</div>{/each}
  </div>
{/if}

<style>
  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .stat {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    font-size: var(--text-sm);
  }

  /* Two columns leave a third stat a row of its own, which is lower at full width. */
  @media (width < 30rem) {
    .stat:nth-child(3) {
      grid-column: 1 / -1;
    }
  }
</style>

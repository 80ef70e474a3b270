<!-- @component What a number makes of one stat: the faces that succeed, and the chance. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import type { Stat } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { percent } from '$lib/ui/percent';
  import { getRoom } from '$lib/room/context';

  interface Props {
    stat: Stat;
    use: string;
    sides: number;
    number: number;
    faces: number[];
    chance: number;
    children?: Snippet;
  }

  let { stat, use, sides, number, faces, chance, children }: Props = $props();

  const room = getRoom();
</script>

<div class="stat panel">
  <b class="display">{statName(stat, room.view.settings)}</b>
  <span class="faces" role="img" aria-label={m.sheets_succeeds_on({ faces: faces.join(', ') })}>
    {#each { length: sides }, index (index)}
      <span class={{ hit: faces.includes(index + 1), match: index + 1 === number }}>{index + 1}</span>
    {/each}
  </span>
  <b class="chance display">{percent(chance)}</b>
  <p class="muted small">{use}</p>
  {#if children}<div class="more">{@render children()}</div>{/if}
</div>

<style>
  .stat {
    display: grid;
    grid-template-columns: 1fr minmax(0, auto) 2.75rem;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-3);
    background: var(--raised);
  }

  b {
    font-size: var(--text-lg);
    overflow-wrap: normal;
    word-break: keep-all;
  }

  .chance {
    color: var(--success);
    text-align: end;
    white-space: nowrap;
  }

  p,
  .more {
    grid-column: 1 / -1;
  }

  .faces {
    display: flex;
    gap: 2px;
    font: 700 var(--text-sm) / 1.25rem var(--font-display);
    text-align: center;

    span {
      flex: 0 1 1.25rem;
      width: 1.25rem;
      min-width: 0;
      border-radius: 2px;
      background: var(--sunken);
      color: var(--muted);
      white-space: nowrap;
    }

    .hit {
      background: var(--success);
      color: var(--ink);
    }

    .match {
      outline: 1px dashed var(--gold);
      outline-offset: -1px;
      color: var(--gold);
    }

    .match.hit {
      background: var(--gold);
      color: var(--ink);
    }
  }
</style>

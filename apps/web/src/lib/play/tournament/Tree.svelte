<!-- @component A whole knock-out, drawn. To a screen reader it is a list of matches for each round. -->
<script lang="ts">
  import { matchesOf, type Tournament, type View } from '@plot-armor/referee';
  import MatchCard from './MatchCard.svelte';
  import { treeOf } from './layout';
  import type { Viewer } from './viewer';
  import { lastRound, roundName } from './words';

  let { view, tournament, viewer }: { view: View; tournament: Tournament; viewer?: Viewer } = $props();

  const { rows, columns, spots, lines } = $derived(treeOf(tournament));
  const matches = $derived(matchesOf(tournament));
</script>

<div class={['tree', { roomy: rows <= 4 }]}>
  <div class="rounds" aria-hidden="true">
    {#each columns as { round, left, width }, index (index)}
      {#if width > 7}
        <span style:left="{left}%" style:width="{width}%">
          {roundName(tournament, round)}
        </span>
      {/if}
    {/each}
  </div>
  <div class="drawing" style:height="{rows * 2.9}em">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each lines as { id, path, taken } (id)}<path d={path} class={{ taken }} />{/each}
    </svg>
    {#each columns.slice(0, lastRound(tournament)) as { round } (round)}
      <ol class="plain-list" aria-label={roundName(tournament, round)}>
        {#each matches.filter((match) => match.round === round) as match (match.id)}
          {const { left, width, middle } = $derived(spots[match.id]!)}
          <li style:left="{left}%" style:width="{width}%" style:top="{middle}%">
            <MatchCard {view} {match} {viewer} />
          </li>
        {/each}
      </ol>
    {/each}
  </div>
</div>

<style>
  .tree {
    font-size: 0.95em;
  }

  .roomy {
    font-size: 1.35em;
  }

  .rounds {
    position: relative;
    height: 2.2em;
    color: var(--muted);
    font: 700 max(0.75rem, 0.7em) / 1 var(--font-display);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }

  .drawing {
    position: relative;
  }

  span,
  svg,
  li {
    position: absolute;
  }

  span {
    bottom: 0.2em;
  }

  svg {
    overflow: visible;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  .taken {
    stroke: var(--gold);
  }

  li {
    transform: translateY(-50%);
  }
</style>

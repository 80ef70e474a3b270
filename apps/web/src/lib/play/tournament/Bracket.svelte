<!-- @component The view's tournament as a bracket or a table, in ems. Where it is narrow it shows one round at a time. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { listText, m } from '@plot-armor/messages';
  import { leadersOf, matchesOf, type View } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import Tree from './Tree.svelte';
  import type { Viewer } from './viewer';
  import { formatName, lastRound } from './words';

  /** The pixels that a drawn round needs for its names to be read. */
  const ROUND_WIDTH = 125;

  /** The children go beside the title. */
  let { view, viewer, children }: { view: View; viewer?: Viewer; children?: Snippet } = $props();

  const { tournament } = $derived(view);
  let width = $state(0);
</script>

{#if tournament}
  {const matches = $derived(matchesOf(tournament))}
  {const leaders = $derived(leadersOf(tournament).map((id) => view.characters[id]?.name ?? ''))}
  <div class="bracket" bind:clientWidth={width}>
    <header>
      <h2 class="display">{tournament.title}</h2>
      {@render children?.()}
      {#if tournament.over}
        <p class="champion display">
          <Trophy size="1em" />
          <small>
            {([m.tournament_no_champion, m.tournament_champion][leaders.length] ?? m.tournament_shared)()}
          </small>
          <bdi>{listText(leaders)}</bdi>
        </p>
      {:else}
        <p class="muted">
          {formatName(tournament.format)} ·
          {m.tournament_progress({ over: matches.filter(({ over }) => over).length, all: matches.length })}
        </p>
      {/if}
    </header>
    {#if tournament.format === 'knockout' && (width === 0 || width >= ROUND_WIDTH * lastRound(tournament))}
      <Tree {view} {tournament} {viewer} />
    {:else}
      <div class="parts">
        {#if tournament.format === 'roundRobin'}<Standings {view} {tournament} {viewer} />{/if}
        <Rounds {view} {tournament} {viewer} />
      </div>
    {/if}
  </div>
{/if}

<style>
  .bracket {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }

  header,
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3em 1em;
  }

  .parts {
    align-items: start;
  }

  h2 {
    margin-right: auto;
    font-size: 1.7em;
  }

  .champion {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--gold);
    font-size: 1.7em;
  }

  small {
    flex: none;
    color: var(--text);
    font-size: 0.6em;
  }
</style>

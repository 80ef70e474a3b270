<!-- @component One round's matches: the round being played, or the one that the viewer turns to. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { m } from '@plot-armor/messages';
  import { matchesOf, type Tournament, type View } from '@plot-armor/referee';
  import Button from '$lib/ui/Button.svelte';
  import MatchCard from './MatchCard.svelte';
  import type { Viewer } from './viewer';
  import { lastRound, roundName } from './words';

  let { view, tournament, viewer }: { view: View; tournament: Tournament; viewer?: Viewer } = $props();

  const matches = $derived(matchesOf(tournament));
  const last = $derived(lastRound(tournament));
  const current = $derived(matches.find(({ over }) => !over)?.round ?? last);
  let round = $derived(current);
  const name = $derived(roundName(tournament, round));
</script>

<div class="round">
  <div class="turn">
    {#if viewer}
      <Button
        variant="ghost"
        label={m.tournament_earlier()}
        onclick={() => (round = round > 1 ? round - 1 : last)}
      >
        <ChevronLeft size={20} />
      </Button>
    {/if}
    <p aria-live="polite">{name}</p>
    {#if viewer}
      <Button variant="ghost" label={m.tournament_later()} onclick={() => (round = (round % last) + 1)}>
        <ChevronRight size={20} />
      </Button>
    {/if}
  </div>
  <ol class="plain-list" aria-label={name}>
    {#each matches.filter((match) => match.round === round) as match (match.id)}
      <li><MatchCard {view} {match} {viewer} /></li>
    {/each}
  </ol>
</div>

<style>
  .round {
    flex: 1 1 12em;
    min-width: 0;
  }

  .turn {
    display: flex;
    align-items: center;
    min-height: 2em;
  }

  p {
    flex: 1;
    font: 700 1.1em var(--font-display);
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 0.35em;
    font-size: 1.1em;
  }
</style>

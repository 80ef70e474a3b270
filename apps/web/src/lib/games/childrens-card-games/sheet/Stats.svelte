<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { cardGamesStats, successFaces, type CardGamesStat } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import StatOdds from '$lib/play/sheets/StatOdds.svelte';

  let { number, specialty }: { number: number; specialty: Snippet<[CardGamesStat]> } = $props();

  const uses = {
    cardGames: m.sheets_use_card_games,
    bullshit: m.sheets_use_bullshit,
    friendship: m.sheets_use_friendship,
  };
</script>

<div class="stack" style:gap="var(--space-2)">
  {#each cardGamesStats as stat (stat)}
    {const faces = $derived(successFaces(stat, number, false))}
    <StatOdds {stat} use={uses[stat]()} sides={10} {number} {faces} chance={faces.length / 10}>
      {@render specialty(stat)}
    </StatOdds>
  {/each}
  <p class="muted small">{m.sheets_specialty_hint({ number })}</p>
</div>

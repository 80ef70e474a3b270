<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { markDie, shadowsStats, successOdds } from '@plot-armor/referee';
  import StatOdds from '$lib/play/sheets/StatOdds.svelte';

  let { number, dice = 2 }: { number: number; dice?: number } = $props();

  const uses = { shadows: m.sheets_use_shadows, friendship: m.sheets_use_bonds };
</script>

<div class="stack" style:gap="var(--space-2)">
  {#each shadowsStats as stat (stat)}
    <StatOdds
      {stat}
      use={uses[stat]()}
      sides={6}
      {number}
      faces={[1, 2, 3, 4, 5, 6].filter((face) => markDie(stat, number, face) !== 'miss')}
      chance={1 - (successOdds(stat, number, dice)[0] ?? 0)}
    />
  {/each}
  <p class="muted small">{m.sheets_match_hint({ number, dice })}</p>
</div>

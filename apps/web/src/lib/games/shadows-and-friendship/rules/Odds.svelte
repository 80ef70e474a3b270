<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { markDie, shadowsStats, successOdds } from '@plot-armor/referee';
  import Faces from '$lib/show/rulebook/Faces.svelte';
  import Grid, { chanceCell } from '$lib/show/rulebook/Grid.svelte';
  import { voice } from '$lib/show/rulebook/voice';

  const counts = [0, 1, 2, 3];
  let number = $state(4);
  const rows = $derived(
    shadowsStats.flatMap((stat) =>
      [2, 3].map((dice) => {
        const odds = successOdds(stat, number, dice);
        const name = statName(stat, voice);
        return {
          heading: dice === 2 ? name : m.rules_with_armor({ stat: name }),
          cells: counts.map((count) => (count > dice ? { text: '–' } : chanceCell(odds[count] ?? 0))),
        };
      }),
    ),
  );
</script>

<Faces
  numbers={[2, 3, 4, 5]}
  bind:number
  sides={6}
  stats={shadowsStats}
  succeeds={(stat, face) => markDie(stat, number, face) !== 'miss'}
  match={m.rules_gold_shadows()}
/>
<Grid caption={m.rules_odds_shadows({ number })} columns={[m.rules_successes(), ...counts]} {rows} />

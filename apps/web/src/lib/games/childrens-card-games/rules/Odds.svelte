<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { cardGamesStats, succeeds, successFaces } from '@plot-armor/referee';
  import Faces from '$lib/show/rulebook/Faces.svelte';
  import Grid, { chanceCell } from '$lib/show/rulebook/Grid.svelte';
  import { voice } from '$lib/show/rulebook/voice';

  const numbers = [2, 3, 4, 5, 6, 7, 8, 9];
  let number = $state(4);
  const rows = $derived(
    cardGamesStats.map((stat) => ({
      heading: statName(stat, voice),
      cells: numbers.map((each) => chanceCell(successFaces(stat, each, false).length / 10)),
    })),
  );
</script>

<Faces
  {numbers}
  bind:number
  sides={10}
  stats={cardGamesStats}
  succeeds={(stat, face) => succeeds(stat, number, face, false)}
  match={m.rules_gold_cards()}
/>
<Grid caption={m.rules_odds_cards()} columns={[m.rules_number(), ...numbers]} {rows} />

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { cardGamesSheetOf, successFaces, type CardGamesStat } from '@plot-armor/referee';
  import RollButton from '$lib/play/move/RollButton.svelte';
  import StatRow from '$lib/play/move/StatRow.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import type { CardTurn } from './turn.svelte';

  let { turn }: { turn: CardTurn } = $props();

  const { move } = $derived(turn);
  const { number, specialties } = $derived(cardGamesSheetOf(move.character));
  const about = {
    cardGames: m.stage_about_fair,
    bullshit: m.stage_about_dirty,
    friendship: m.stage_about_social,
  };
</script>

<StatRow {move}>
  {#snippet children(anyStat)}
    {const stat = $derived(anyStat as CardGamesStat)}
    {const faces = $derived(successFaces(stat, number, turn.claims(stat)))}
    <RollButton
      {move}
      {stat}
      about={about[stat]()}
      {faces}
      chance={faces.length / 10}
      onroll={() => turn.roll(stat)}
    />
    <Checkbox
      label={m.stage_specialty({ specialty: specialties[stat] })}
      bind:checked={() => turn.claims(stat), (claimed) => turn.claim(stat, claimed)}
    />
  {/snippet}
</StatRow>

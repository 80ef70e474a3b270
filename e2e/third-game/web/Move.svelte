<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import Intent from '$lib/play/move/Intent.svelte';
  import { Move } from '$lib/play/move/move.svelte';
  import RollButton from '$lib/play/move/RollButton.svelte';
  import StatRow from '$lib/play/move/StatRow.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);
</script>

<Intent {move} />
<StatRow {move}>
  {#snippet children(stat)}
    {const faces = $derived(
      [1, 2, 3, 4, 5, 6].filter((face) => face >= character.sheet.number === (stat === 'luck')),
    )}
    <RollButton
      {move}
      {stat}
      {faces}
      about={m.coins_blurb()}
      chance={faces.length / 6}
      onroll={() => move.roll(stat)}
    />
  {/snippet}
</StatRow>

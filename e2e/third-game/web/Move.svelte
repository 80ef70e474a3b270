<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character, Stat } from '@plot-armor/referee';
  import { Move } from '$lib/play/move/move.svelte';
  import Rolls, { type Odds } from '$lib/play/move/Rolls.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);

  function odds(stat: Stat): Odds {
    const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= character.sheet.number === (stat === 'luck'));
    return { about: m.coins_blurb(), faces, chance: faces.length / 6 };
  }
</script>

<Rolls {move} {odds} onroll={(stat) => move.roll(stat)} />

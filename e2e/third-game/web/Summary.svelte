<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';

  let { character }: { character: Character } = $props();
</script>

<p>{m.coins_name()}: {character.coins}</p>

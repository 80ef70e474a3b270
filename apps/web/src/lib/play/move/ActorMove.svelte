<script lang="ts">
  import type { Character } from '@plot-armor/referee';
  import { screensOf } from '$lib/games/screens';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { Move } from './move.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);
  const { loadMove } = screensOf(move.view);
</script>

<Lazy load={loadMove} props={{ move }} />

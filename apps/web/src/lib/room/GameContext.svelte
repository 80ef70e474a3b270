<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { setGame, type Game } from './game';

  let { game, children }: { game: Game; children: Snippet } = $props();

  setGame(untrack(() => game));
</script>

{@render children()}

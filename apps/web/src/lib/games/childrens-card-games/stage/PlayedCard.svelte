<script lang="ts">
  import type { CardFace as Face } from '@plot-armor/referee';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import { getStage } from '$lib/room/stage-context';

  let { play, width }: { play: { card: Face | null }; width: string } = $props();

  const stage = getStage();
</script>

{#if play.card}
  <CardFace card={play.card} src={stage.picture(play.card.picture)} {width} />
{:else}
  <CardBack {width} />
{/if}

<!-- @component A duel's stakes, with each prize card on the side that would win it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { rivalOf, type Duel, type ShownCard } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import StageCard from './StageCard.svelte';
  import Stakes from './Stakes.svelte';

  let { duel }: { duel: Duel } = $props();

  const stage = getStage();
  const game = getGame();
  const prizesFor = (side: number): ShownCard[] =>
    game.prizes?.(duel).filter(({ characterId }) => rivalOf(duel, characterId) === duel.duelists[side]) ?? [];
</script>

<Stakes
  wager={duel}
  labels={duel.duelists.map((id) => m.stage_if_wins({ name: sideName(stage.view, duel, id) }))}
  fell={duel.winner ? duel.duelists.indexOf(duel.winner) : undefined}
  also={(side) => prizesFor(side).map((card) => m.stage_prize(card))}
>
  {#snippet extra(side)}
    {#each prizesFor(side) as card, index (index)}
      <span><StageCard {card} label={m.stage_prize(card)} width="2.6em" /></span>
    {/each}
  {/snippet}
</Stakes>

<style>
  span {
    flex: none;
    align-self: center;
    padding: 0.15em;
  }
</style>

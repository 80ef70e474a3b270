<!-- @component A duel's stakes, with each prize card on the side that would win it, and the win chance between them. -->
<script lang="ts">
  import { areStockStakes, m } from '@plot-armor/messages';
  import { matchOfDuel, rivalOf, type Duel, type ShownCard } from '@plot-armor/referee';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import WinChance from '$lib/show/chance/WinChance.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import StageCard from './StageCard.svelte';
  import Stakes from './Stakes.svelte';

  let { duel }: { duel: Duel } = $props();

  const stage = getStage();
  const game = getGame();
  const room = hasRoom() ? getRoom() : null;
  const picks = $derived(room?.presence.spectators ? room.link.tallies?.[duel.id] : undefined);
  // That the winner of a match goes through needs no saying.
  const stock = $derived(
    matchOfDuel(stage.view, duel.id) &&
      duel.stakes &&
      areStockStakes(duel.stakes, duel.duelists.map(stage.name)),
  );
  const prizesFor = (side: number): ShownCard[] =>
    game.prizes?.(duel).filter(({ characterId }) => rivalOf(duel, characterId) === duel.duelists[side]) ?? [];
</script>

<Stakes
  wager={stock ? { ...duel, stakes: { win: '', lose: '' } } : duel}
  labels={duel.duelists.map((id) => m.stage_if_wins({ name: sideName(stage.view, duel, id) }))}
  fell={duel.winner ? duel.duelists.indexOf(duel.winner) : undefined}
  also={(side) => prizesFor(side).map((card) => m.stage_prize(card))}
>
  {#snippet extra(side)}
    {#each prizesFor(side) as card, index (index)}
      <span><StageCard {card} label={m.stage_prize(card)} width="2.2em" /></span>
    {/each}
  {/snippet}
  <WinChance {duel} />
  {#if picks}<Lazy load={() => import('$lib/show/audience/CrowdSplit.svelte')} props={{ duel, picks }} />{/if}
</Stakes>

<style>
  span {
    flex: none;
    align-self: center;
    padding: 0.15em;
  }
</style>

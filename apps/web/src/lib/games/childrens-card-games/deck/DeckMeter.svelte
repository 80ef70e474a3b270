<!-- @component The 60 cards of a deck as a row of ticks, with the counts in words. -->
<script lang="ts">
  import { cardKindName, m } from '@plot-armor/messages';
  import { allowanceLeft, cardKinds, DECK_SIZE, mysteryCount, type Card } from '@plot-armor/referee';

  let { deck, allowance }: { deck: Card[]; allowance: number | null } = $props();

  const copies = $derived(deck.flatMap(({ kind, copies }) => Array.from({ length: copies }, () => kind)));
  const byKind = $derived(
    cardKinds.map((kind) => ({ kind, copies: copies.filter((each) => each === kind) })),
  );
  const ticks = $derived(byKind.flatMap((group) => group.copies));
</script>

<div class="meter stack">
  <div class="counts row">
    <b>{m.decks_mysteries({ count: mysteryCount(deck), size: DECK_SIZE })}</b>
    {#if allowance !== null}<b>{m.decks_allowance_left({ count: allowanceLeft(deck, allowance) })}</b>{/if}
  </div>
  <div class="ticks" aria-hidden="true">
    {#each { length: DECK_SIZE }, index (index)}
      <i style:--tick={ticks[index] && `var(--${ticks[index]})`}></i>
    {/each}
  </div>
  <div class="row small">
    {#each byKind as { kind, copies } (kind)}
      <span style:color="var(--{kind})">{cardKindName(kind)} {copies.length}</span>
    {/each}
  </div>
</div>

<style>
  .meter {
    gap: var(--space-1);
  }

  .counts {
    justify-content: space-between;
  }

  .ticks {
    display: flex;
    gap: 2px;
    transform: skewX(var(--slant));
  }

  i {
    flex: 1;
    height: 1rem;
    background: var(--tick, var(--line));
    transition: background var(--quick);
  }
</style>

<!-- @component Cards to read in full, each with its buttons. -->
<script lang="ts" generics="Item extends { id: string }">
  import { cardKindName, m } from '@plot-armor/messages';
  import type { CardFace as Face } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';

  interface Props {
    items: Item[];
    faceOf(item: Item): Face | null;
    picture(pictureId: string | null): string | null;
    actions: Snippet<[Item]>;
  }

  let { items, faceOf, picture, actions }: Props = $props();
</script>

<ul class="plain-list">
  {#each items as item (item.id)}
    {const card = $derived(faceOf(item))}
    <li aria-label={card?.name}>
      <div aria-hidden="true">
        {#if card}<CardFace {card} src={picture(card.picture)} width="6.5rem" />{:else}<CardBack
            width="6.5rem"
          />{/if}
      </div>
      <div class="stack">
        <h3>{card?.name ?? m.stage_face_down()}</h3>
        {#if card}
          <p class="eyebrow" style:color="var(--{card.kind})">{cardKindName(card.kind)}</p>
          {#if card.trigger}<b class="small prose">{m.common_card_trigger(card)}</b>{/if}
          <p class="small muted prose">{card.text}</p>
        {/if}
        <div class="row">{@render actions(item)}</div>
      </div>
    </li>
  {:else}
    <li class="muted">{m.stage_no_cards()}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }

  li {
    display: flex;
    gap: var(--space-3);
  }

  .stack {
    gap: 0.15rem;
  }

  .row {
    gap: var(--space-1);
    margin-top: auto;
  }
</style>

<!-- @component Every card of a large hand, to search and to read in full. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Held } from './Hand.svelte';

  let { cards, onclose }: { cards: Held[]; onclose: () => void } = $props();

  const room = getRoom();
  let sought = $state('');
  const found = $derived(
    cards.filter(({ card }) => card.name.toLowerCase().includes(sought.trim().toLowerCase())),
  );
</script>

<Dialog title={m.box_hand()} size="lg" {onclose}>
  <!-- The focus starts here and not in the field, or a phone's keyboard would cover the cards. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p class="muted small" tabindex="0">{m.box_tap_a_card()}</p>
  <TextField
    type="search"
    label={m.box_find_card()}
    hideLabel
    placeholder={m.box_find_card()}
    bind:value={sought}
  />
  <div class="tiles" style:--tile="min(16rem, 100%)">
    {#each found as { key, card, picture, label, verb, picked, ontap } (key)}
      <div class={['panel', { picked }]}>
        <div aria-hidden="true"><CardFace {card} src={room.picture(picture)} width="3rem" /></div>
        <span class="small">
          <b>{card.name}</b>
          {#if card.trigger}<span>{m.common_card_trigger({ trigger: card.trigger })}</span>{/if}
          <span class="muted">{card.text}</span>
        </span>
        <span class="badge" style:--tone="var(--{card.kind ?? 'gold'})">{verb}</span>
        <Cover {label} aria-pressed={picked} onclick={() => (ontap(), onclose())} />
      </div>
    {:else}
      <p class="muted">{m.box_no_such_card()}</p>
    {/each}
  </div>
</Dialog>

<style>
  .tiles {
    gap: var(--space-1);
  }

  .panel {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);

    &:hover,
    &.picked {
      border-color: var(--gold);
    }

    .small {
      display: grid;
      flex: 1;
      line-height: 1.2;
    }
  }
</style>

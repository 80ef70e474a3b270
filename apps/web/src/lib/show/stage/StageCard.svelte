<!-- @component A card on the stage, which opens large when it is pressed. With no card it shows a back. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import { getStage } from '$lib/room/stage-context';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace, { type Card } from '$lib/ui/art/CardFace.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  type Pictured = Card & { picture?: string | null };

  interface Props {
    card: Pictured | null;
    /** What this viewer alone finds under a back. */
    hidden?: Pictured;
    label?: string;
    width: string;
    /** It grows to show all of its text. */
    whole?: boolean;
    /** What can be done with the card, below its large face. */
    actions?: Snippet<[close: () => void]>;
  }

  let { card, hidden, label, width, whole = false, actions }: Props = $props();

  const stage = getStage();
  const name = $derived(card?.name ?? m.stage_face_down());
  let open = $state(false);
</script>

{#snippet face()}
  {#if card}
    <CardFace {card} src={stage.picture(card.picture)} {width} look={whole ? 'whole' : undefined} />
  {:else}<CardBack {width} />{/if}
{/snippet}

{#if stage.overlay}{@render face()}
{:else}
  <div>
    {@render face()}
    <Cover label={label ?? name} onclick={() => (open = true)} />
  </div>
{/if}
{#if open}
  {const shown = $derived(card ?? hidden)}
  <Lazy
    load={() => import('./CardViewer.svelte')}
    props={{
      title: name,
      card: shown,
      src: stage.picture(shown?.picture),
      actions,
      onclose: () => (open = false),
    }}
  />
{/if}

<style>
  div {
    position: relative;
    flex: none;
    width: fit-content;
    isolation: isolate;
    transition: filter var(--quick);

    &:is(:hover, :focus-within) {
      z-index: 1;
      filter: brightness(1.15);
    }
  }
</style>

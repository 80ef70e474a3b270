<!-- @component A card on the stage, which opens large when it is pressed. -->
<script lang="ts">
  import type { ShownCard } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  interface Props {
    card: ShownCard;
    label?: string;
    width: string;
    /** It grows to show all of its text. */
    whole?: boolean;
  }

  let { card, label, width, whole = false }: Props = $props();

  const stage = getStage();
  const src = $derived(stage.picture(card.picture));
  let open = $state(false);
</script>

<div>
  <CardFace {card} {src} {width} look={whole ? 'whole' : undefined} />
  {#if !stage.overlay}<Cover label={label ?? card.name} onclick={() => (open = true)} />{/if}
</div>
{#if open}
  <Lazy load={() => import('./CardViewer.svelte')} props={{ card, src, onclose: () => (open = false) }} />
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

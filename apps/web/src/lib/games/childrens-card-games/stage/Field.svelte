<!-- @component One side's cards in play, and its graveyard. Pressing either shows its cards in full. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { m } from '@plot-armor/messages';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { pileOf, type Pile } from './piles';

  let { characterId }: { characterId: string } = $props();

  const MOST = 4;
  const stage = getStage();
  const { duel } = $derived(stage.feed);
  const field = $derived(pileOf(duel, 'field', characterId));
  const graveyard = $derived(pileOf(duel, 'graveyard', characterId));
  const older = $derived(field.length > MOST ? field.length - MOST + 1 : 0);
  const bare = $derived(field.length + graveyard.length === 0);
  // Once one side has a card, the other keeps the same height, so that the two tracks stay level.
  const unplayed = $derived(!duel?.field.length && !duel?.graveyard.length);
  // A small stage has the fields in a dialog, away from their duelists.
  const named = $derived(stage.compact);
  const name = $derived(duel ? sideName(stage.view, duel, characterId) : '');
  let open = $state<Pile | null>(null);
</script>

{#if named && !bare}<p class="eyebrow">{m.stage_field_of({ name })}</p>{/if}
<div class="field" hidden={named ? bare : unplayed} role="group" aria-label={m.stage_field_of({ name })}>
  {#if field.length > 0}
    <div class="cards">
      {#if older}<span class="pile">+{older}</span>{/if}
      {#each field.slice(older) as { id, card, fresh } (id)}
        <div class={['slot', { fresh, up: card }]}>
          {#if card}<CardFace {card} src={stage.picture(card.picture)} width="var(--card)" />
          {:else}<CardBack width="var(--card)" /><span class="sr-only">{m.stage_face_down()}</span>{/if}
        </div>
      {/each}
      {#if !stage.overlay}<Cover label={m.stage_whole_field()} onclick={() => (open = 'field')} />{/if}
    </div>
  {/if}
  {#if graveyard.length > 0 && !stage.overlay}
    <button class="pile" title={m.stage_graveyard_of({ name })} onclick={() => (open = 'graveyard')}>
      <Skull size="1.1em" /><span class="sr-only">{m.stage_graveyard_of({ name })}</span>{graveyard.length}
    </button>
  {/if}
</div>

{#if open}
  <Lazy
    load={() => import('./PileDialog.svelte')}
    props={{ characterId, name, pile: open, onclose: () => (open = null) }}
  />
{/if}

<style>
  .field,
  .cards {
    display: flex;
    flex-direction: var(--flow, row);
    gap: 0.2em;
  }

  .field {
    --card: var(--field-card, min(2.9em, 20cqw));
    flex: none;
    min-height: calc(var(--card) * 1.4);
  }

  .cards {
    position: relative;

    &:hover {
      filter: brightness(1.15);
    }
  }

  .slot {
    animation: set 500ms var(--ease-out);
  }

  .up {
    animation-name: turn;
  }

  .fresh {
    filter: drop-shadow(0 0 0.3em white);
  }

  .pile {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: max(1.5rem, 1.6em);
    height: calc(var(--card) * 1.4);
    padding: 0;
    border: 1px solid color-mix(in srgb, var(--accent) 30%, transparent);
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.8);
    color: var(--muted);
    font-family: var(--font-display);
    font-weight: 700;
    white-space: nowrap;
  }

  @keyframes set {
    from {
      opacity: 0;
      transform: translateY(-1em);
    }
  }

  @keyframes turn {
    from {
      filter: brightness(3);
      transform: perspective(20em) rotateY(90deg) scale(1.15);
    }
  }
</style>

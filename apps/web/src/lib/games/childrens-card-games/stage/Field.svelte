<!-- @component One side's cards in play, and its graveyard. A crowded field shows its newest, and counts the rest. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { m } from '@plot-armor/messages';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import StageCard from '$lib/show/stage/StageCard.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { pileOf, type Pile } from './piles';

  let { characterId, named = false }: { characterId: string; named?: boolean } = $props();

  const MOST = 4;
  const stage = getStage();
  const { duel } = $derived(stage.feed);
  const field = $derived(pileOf(duel, 'field', characterId));
  const graveyard = $derived(pileOf(duel, 'graveyard', characterId));
  const older = $derived(field.length > MOST ? field.length - MOST + 1 : 0);
  const bare = $derived(field.length + graveyard.length === 0);
  const name = $derived(duel ? sideName(stage.view, duel, characterId) : '');
  let open = $state<Pile | null>(null);
</script>

{#if named && !bare}<p class="eyebrow">{m.stage_field_of({ name })}</p>{/if}
<div class="field" hidden={bare} role="group" aria-label={m.stage_field_of({ name })}>
  {#if older && stage.overlay}<span class="pile">+{older}</span>
  {:else if older}
    <button class="pile" title={m.stage_whole_field()} onclick={() => (open = 'field')}>
      +{older} <span class="sr-only">{m.stage_whole_field()}</span>
    </button>
  {/if}
  {#each field.slice(older) as play (play.id)}
    <div class={['slot', { fresh: play.fresh, up: play.card }]}>
      <StageCard card={play.card} hidden={stage.view.faceDown[play.id]?.card} width="var(--card)">
        {#snippet actions(ondone)}
          {#if stage.room}
            <Lazy
              load={() => import('./PlayActions.svelte')}
              props={{ play, pile: 'field' as const, ondone }}
            />
          {/if}
        {/snippet}
      </StageCard>
    </div>
  {/each}
  {#if graveyard.length > 0 && !stage.overlay}
    <button
      class="pile"
      title={m.stage_graveyard_of({ name })}
      onclick={() => (open = 'graveyard')}
    >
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
  .field {
    --card: var(--field-card, min(2.7em, 21cqw));
    display: flex;
    flex: none;
    flex-direction: var(--flow, row);
    gap: 0.2em;
  }

  /* The slots shrink, and the cards overlap. */
  .slot {
    display: flex;
    flex: 0 1 var(--card);
    flex-direction: var(--flow, row);
    min-width: 1.5rem;
    animation: set 500ms var(--ease-out);

    &:last-of-type {
      flex-shrink: 0;
    }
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

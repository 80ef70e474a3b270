<!-- @component One side's cards in play, and its graveyard. A crowded field shows its newest, and counts the rest. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { m } from '@plot-armor/messages';
  import { MediaQuery } from 'svelte/reactivity';
  import { times } from '$lib/ui/art/shapes';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import StageCard from '$lib/show/stage/StageCard.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { pileOf, type Pile } from './piles';

  let { characterId }: { characterId: string } = $props();

  const SLOTS = 3;
  const stage = getStage();
  const wide = new MediaQuery('min-width: 75rem');
  const { duel } = $derived(stage.feed);
  const field = $derived(pileOf(duel, 'field', characterId));
  const graveyard = $derived(pileOf(duel, 'graveyard', characterId));
  const most = $derived(wide.current ? 5 : 4);
  const older = $derived(field.length > most ? field.length - most + 1 : 0);
  const bare = $derived(!duel?.field.length && !duel?.graveyard.length);
  const name = $derived(duel ? sideName(stage.view, duel, characterId) : '');
  let open = $state<Pile | null>(null);
</script>

<div class={['field', { bare }]} role="group" aria-label={m.stage_field_of({ name })}>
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
  {#if !stage.transparent}
    {#each times(SLOTS - field.length, (index) => index) as index (index)}<span class="empty"></span>{/each}
    <button
      class="pile"
      disabled={graveyard.length === 0 || stage.overlay}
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
    --card: min(4.3em, 25cqw, 7.2dvh);
    display: flex;
    flex-direction: var(--flow);
    gap: 0.2em;
  }

  /* The slots shrink, and the cards overlap. */
  .slot {
    display: flex;
    flex: 0 1 var(--card);
    flex-direction: var(--flow);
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

  .empty,
  .pile {
    height: calc(var(--card) * 1.4);
    border: 1px dashed color-mix(in srgb, var(--accent) 30%, transparent);
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.35);
  }

  .empty {
    flex: 0 1 var(--card);
  }

  .pile {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: max(1.5rem, 1.8em);
    padding: 0;
    border-style: solid;
    background: rgb(4 7 22 / 0.8);
    color: var(--muted);
    font-family: var(--font-display);
    font-weight: 700;
    white-space: nowrap;

    &:disabled {
      cursor: default;
    }
  }

  @container stage (width < 34rem) {
    .field {
      --card: 2.3em;
    }

    .bare {
      display: none;
    }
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

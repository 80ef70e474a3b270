<!-- @component One duelist's cards in play, and the graveyard. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { m } from '@plot-armor/messages';
  import type { Play } from '@plot-armor/referee';
  import { times } from '$lib/ui/art/shapes';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import PlayedCard from './PlayedCard.svelte';

  let { characterId }: { characterId: string } = $props();

  const SLOTS = 3;
  const stage = getStage();
  const [field = [], graveyard = []] = $derived(
    [stage.view.duel?.field, stage.view.duel?.graveyard].map((pile) =>
      pile?.filter((play) => play.characterId === characterId),
    ),
  );
  const bare = $derived(!stage.view.duel?.field.length && !stage.view.duel?.graveyard.length);
  const name = $derived(stage.name(characterId));
  let open = $state<'field' | 'graveyard' | null>(null);
</script>

{#snippet card(play: Play)}
  {#key Boolean(play.card)}<span class="turning"><PlayedCard {play} width="var(--card)" /></span>{/key}
{/snippet}

<div class={['field', { bare }]} role="group" aria-label={m.stage_field_of({ name })}>
  {#if stage.transparent}
    {#each field as play (play.id)}<div class="slot">{@render card(play)}</div>{/each}
  {:else}
    {#each field as play (play.id)}
      <div class="slot">
        <button
          class={{ fresh: play.fresh }}
          aria-label={play.card?.name ?? m.stage_face_down()}
          onclick={() => (open = 'field')}
        >
          {@render card(play)}
        </button>
      </div>
    {/each}
    {#each times(SLOTS - field.length, (index) => index) as index (index)}<span class="empty"></span>{/each}
    <button
      class="grave"
      disabled={graveyard.length === 0}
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
    props={{ characterId, pile: open, onclose: () => (open = null) }}
  />
{/if}

<style>
  .field {
    --card: min(4.3em, 24cqw, 8dvh);
    display: flex;
    flex-direction: var(--flow);
    gap: 0.3em;
    overflow-x: auto;
    /* Room for the cards' glow inside the scrolling box. */
    margin: -0.4em;
    padding: 0.4em;
  }

  /* A crowded field fans out: the slots shrink and the cards overlap. */
  .slot {
    display: flex;
    flex: 0 1 var(--card);
    flex-direction: var(--flow);
    min-width: 1.5rem;

    &:last-of-type {
      flex-shrink: 0;
    }
  }

  button {
    position: relative;
    flex: none;
    padding: 0;
    border: 0;
    background: none;
    transition: filter var(--quick);
  }

  .slot button:is(:hover, :focus-visible) {
    z-index: 1;
    filter: brightness(1.2);
  }

  .fresh {
    filter: drop-shadow(0 0 0.3em white);
  }

  .turning {
    display: block;
    animation: turn 500ms var(--ease-out);
  }

  .empty,
  .grave {
    height: calc(var(--card) * 1.4);
    border: 1px dashed color-mix(in srgb, var(--accent) 30%, transparent);
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.35);
  }

  .empty {
    flex: 0 1 var(--card);
  }

  .grave {
    display: grid;
    place-content: center;
    width: max(1.5rem, 2em);
    border-style: solid;
    color: var(--muted);
    font-family: var(--font-display);
    font-weight: 700;

    &:disabled {
      cursor: default;
    }
  }

  @container stage (width < 34rem) {
    .bare {
      display: none;
    }
  }

  @keyframes turn {
    from {
      filter: brightness(3);
      transform: perspective(20em) rotateY(90deg) scale(1.15);
    }
  }
</style>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character, Duel } from '@plot-armor/referee';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getStage } from '$lib/room/stage-context';

  let { duel, character }: { duel: Duel; character: Character } = $props();

  const stage = getStage();
  const life = $derived(duel.life[character.id] ?? 0);
  const counter = Tween.of(() => life, { duration: 700 });
  const shown = $derived(prefersReducedMotion.current ? life : Math.round(counter.current));
  const editable = $derived(duel.phase !== 'over' && duel.duelists.some((id) => stage.room?.controls(id)));
  let open = $state(false);
</script>

{#snippet figure()}<small>{m.stage_life_short()}</small> {shown}{/snippet}

{#if editable}
  <button class="life display" title={m.stage_life_of(character)} onclick={() => (open = true)}>
    <span class="sr-only">{character.name}</span>
    {@render figure()}
  </button>
  {#if open}
    <Lazy
      load={() => import('$lib/play/duel/LifeDialog.svelte')}
      props={{ character, life, onclose: () => (open = false) }}
    />
  {/if}
{:else}
  <p class="life display">{@render figure()}</p>
{/if}

<style>
  .life {
    position: relative;
    min-height: 1.5rem;
    padding: 0 0.25em;
    border: 1px solid transparent;
    border-radius: 3px;
    background: rgb(4 7 22 / 0.8);
    font-size: clamp(1.1em, 9cqw, 1.7em);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  button.life {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);

    &:hover {
      border-color: var(--accent);
    }
  }

  small {
    color: var(--accent);
    font-size: max(0.6875rem, 0.55em);
  }
</style>

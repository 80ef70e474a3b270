<!-- @component A side's life points. They count to each new figure, and the change shows beside them for a moment. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { fightersOf, STARTING_LIFE, type Duel } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';

  let { duel, captainId }: { duel: Duel; captainId: string } = $props();

  const CHANGE_MS = 2500;
  const stage = getStage();
  const name = $derived(sideName(stage.view, duel, captainId));
  const character = $derived(stage.view.characters[captainId]);
  const life = $derived(duel.life[captainId] ?? 0);
  const counter = new Tween(
    untrack(() => life),
    { delay: 250, duration: 800 },
  );
  const shown = $derived(prefersReducedMotion.current ? life : Math.round(counter.current));
  const editable = $derived(duel.phase !== 'over' && fightersOf(duel).some((id) => stage.room?.controls(id)));
  let open = $state(false);

  let before: { life: number; jumps: number } | undefined;
  let change = $state(0);
  $effect(() => {
    const { jumps } = stage.feed;
    // Life that differs after an undo or a replay's jump was never gained or lost.
    const from = before?.jumps === jumps ? before.life : life;
    before = { life, jumps };
    change = life - from;
    void untrack(() => counter.set(life, life === from ? { delay: 0, duration: 0 } : {}));
    const timer = setTimeout(() => (change = 0), CHANGE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet figure()}
  <small>{m.stage_life_short()}</small>
  {shown}
  <i style:width="{Math.min(100, (shown / STARTING_LIFE) * 100)}%"></i>
  {#key life}
    {#if change}
      <span
        class={['change', { gain: change > 0 }]}
        aria-hidden="true"
        data-change={change > 0 ? `+${change}` : `−${-change}`}
      ></span>
    {/if}
  {/key}
{/snippet}

{#if editable && character}
  <button class="life display" title={m.stage_life_of({ name })} onclick={() => (open = true)}>
    <span class="sr-only">{name}</span>
    {@render figure()}
  </button>
  {#if open}
    <Lazy
      load={() => import('$lib/play/duel/LifeDialog.svelte')}
      props={{ character, duel, life, onclose: () => (open = false) }}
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
    font-size: clamp(1em, 8cqw, 1.5em);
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

  i {
    position: absolute;
    bottom: -1px;
    left: 0;
    height: max(2px, 0.09em);
    background: var(--accent);
  }

  .change {
    position: absolute;
    z-index: 1;
    top: 100%;
    left: 50%;
    padding: 0 0.2em;
    background: var(--danger);
    color: var(--ink);
    font-size: 1.15em;
    transform: translateX(-50%) rotate(-5deg);
    animation: stamp 350ms 250ms backwards var(--ease-out);

    &::after {
      content: attr(data-change);
    }
  }

  .gain {
    background: var(--success);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: translateX(-50%) scale(2.5);
    }
  }
</style>

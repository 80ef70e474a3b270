<!-- @component What is at stake in a duel or a conflict, or the envelope that hides it. -->
<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import { m } from '@plot-armor/messages';
  import type { Stakes } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { getStage } from '$lib/room/stage-context';

  interface Props {
    wager: { id: string; stakes: Stakes | null; raises?: Partial<Stakes>[] };
    labels: string[];
    /** Which side came true. */
    fell?: number;
    /** What else rides on a side, in words and as things to look at. */
    also?: (side: number) => string[];
    extra?: Snippet<[side: number]>;
  }

  let { wager, labels, fell, also, extra }: Props = $props();

  /** The newest raises have lines of their own, so that long stakes cannot cut them off. */
  const APART = 2;
  const plus = (words: string): string => ` + ${words}`;
  const stage = getStage();
  const stakes = $derived(wager.stakes ?? stage.view.sealed[wager.id]);
  let whole = $state(false);
</script>

<div class="stakes" role="group" aria-label={m.stage_stakes()}>
  <p class={['seal', { sealed: !wager.stakes }]}>
    {#if !wager.stakes}<Mail size="1.5em" />{/if}
    {wager.stakes ? m.stage_stakes() : m.stage_sealed()}
  </p>
  {#each ['win', 'lose'] as const as side, index (side)}
    {const raises = $derived(wager.raises?.flatMap((raise) => raise[side] ?? []) ?? [])}
    {const added = $derived([...raises.slice(-APART), also?.(index).join(' + ') ?? ''].filter(Boolean))}
    {#snippet words()}
      <span class="label truncate">{fell === index ? m.stage_came_true() : labels[index]}</span>
      <span class={['text', { short: added.length > 0 }]} dir="auto">
        {#if stakes}{stakes[side]}{:else}<span class="muted">{m.stage_sealed_text()}</span>{/if}
        {#each raises.slice(0, -APART) as raise, order (order)}<b>{plus(raise)}</b>{/each}
      </span>
      {#each added as more, order (order)}<b class="text short">{plus(more)}</b>{/each}
    {/snippet}
    <div class={['side', side, { whole, fell: fell === index, spared: fell === 1 - index }]}>
      {#if stage.overlay}<div class="words aired">{@render words()}</div>
      {:else}<button class="words" aria-expanded={whole} onclick={() => (whole = !whole)}>
          {@render words()}
        </button>
      {/if}
      {@render extra?.(index)}
    </div>
  {/each}
</div>

<style>
  .stakes {
    display: grid;
    grid-template: 'win seal lose' / minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.8em;
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.72);
  }

  .seal {
    display: grid;
    grid-area: seal;
    place-content: center;
    justify-items: center;
    padding-inline: 0.9em;
    border-inline: 1px solid currentcolor;
    color: var(--gold);
    font: 700 0.85em var(--font-display);
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  .sealed {
    color: var(--secret);
  }

  .side {
    --lines: var(--stake-lines, 2);
    display: flex;
    flex-wrap: wrap;
  }

  .words {
    display: grid;
    flex: 1 1 6em;
    min-width: 0;
    align-content: start;
    padding: 0.35em 0.7em;
    border: 0;
    background: none;
    text-align: inherit;
  }

  .win {
    --accent: var(--win, var(--challenger));
    grid-area: win;
  }

  .lose {
    --accent: var(--lose, var(--defender));
    flex-direction: row-reverse;
    grid-area: lose;
    text-align: end;

    /* A clamped line that is aligned to the end loses its ellipsis. */
    .text {
      justify-self: end;
      text-align: start;
    }
  }

  .label {
    color: var(--accent);
    font: 700 0.85em / 1.3 var(--font-display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .text {
    font-size: 0.95em;
    line-height: 1.25;
  }

  .side:not(.whole, .fell) .text {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }

  .short {
    --lines: 1;
  }

  /* Nobody can press the stakes of a stream to read the rest. */
  .aired {
    --lines: 4;

    .short {
      --lines: 2;
    }
  }

  b {
    color: var(--gold);
  }

  .fell {
    --accent: var(--gold);
    background: color-mix(in srgb, var(--gold) 15%, transparent);
    font-weight: 600;
  }

  .spared .text {
    color: var(--muted);
    text-decoration: line-through;
  }

  @container stage (width < 34rem) {
    .stakes {
      gap: 0;
    }

    .seal {
      padding-inline: 0.25em;
      border: 0;
      letter-spacing: 0;
    }

    .words {
      padding: 0.15em 0.4em;
    }

    .text {
      font-size: 0.9em;
      line-height: 1.15;
    }

    .seal:not(.sealed) {
      display: none;
    }
  }
</style>

<!-- @component What is at stake for each side, or the envelope that hides it. Once they fall, only the side that came true. -->
<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import { m } from '@plot-armor/messages';
  import type { Stakes } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { getStage } from '$lib/room/stage-context';
  import Overflow from '$lib/show/scene/Overflow.svelte';

  interface Props {
    wager: { id: string; stakes: Stakes | null; raises?: Partial<Stakes>[] };
    labels: string[];
    /** Which side came true. */
    fell?: number;
    /** What else rides on a side, in words and as things to look at. */
    also?: (side: number) => string[];
    extra?: Snippet<[side: number]>;
    /** What stands between the two sides. */
    children?: Snippet;
  }

  let { wager, labels, fell, also, extra, children }: Props = $props();

  const stage = getStage();
  const stakes = $derived(wager.stakes ?? stage.view.sealed[wager.id]);
  const sides = $derived(
    (['win', 'lose'] as const)
      .map((side, index) => {
        const raises = wager.raises?.flatMap((raise) => raise[side] ?? []) ?? [];
        return { side, index, text: stakes?.[side], added: [...raises.reverse(), ...(also?.(index) ?? [])] };
      })
      .filter(({ index, text, added }) => (fell ?? index) === index && (text || added.length > 0)),
  );
</script>

<div
  class={[
    'stakes',
    { aired: stage.overlay, fallen: fell !== undefined, bare: sides.length === 0, paired: !children },
  ]}
  role="group"
  aria-label={m.stage_stakes()}
>
  {#each sides as { side, index, text, added } (side)}
    {const label = $derived(fell === index ? m.stage_came_true() : (labels[index] ?? ''))}
    <div class={['side', side]}>
      <div class="words">
        <p class="label">{label}</p>
        <!-- What was added has a place of its own, so that long stakes cannot push it out of sight. -->
        {#if text}<Overflow {label}><p class="text" dir="auto">{text}</p></Overflow>{/if}
        {#if added.length > 0}
          <Overflow label="{label} +">
            {#each added as more, order (order)}<p class="text added" dir="auto">+ {more}</p>{/each}
          </Overflow>
        {/if}
      </div>
      {@render extra?.(index)}
    </div>
  {/each}
  <div class="middle">
    {#if !wager.stakes}<p class="seal"><Mail size="1.3em" />{m.stage_sealed()}</p>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .stakes {
    --lines: var(--stake-lines, 3);
    display: grid;
    flex: none;
    grid-template: 'win middle lose' / minmax(0, 1fr) auto minmax(0, 1fr);
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.8);
  }

  .aired {
    --lines: var(--stake-lines, 6);
  }

  /* A seal alone is not worth a column between the two sides. */
  .paired {
    grid-template: 'win lose' 'middle middle' / minmax(0, 1fr) minmax(0, 1fr);
  }

  .bare {
    align-self: center;
  }

  .middle {
    display: grid;
    grid-area: middle;
    place-content: center;
    justify-items: center;
  }

  .seal,
  .label {
    font: 700 max(0.75rem, 0.85em) / 1.2 var(--font-display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .seal {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.3em 0.7em;
    color: var(--secret);
  }

  .side {
    display: flex;
  }

  .words {
    flex: 1;
    min-width: 0;
    padding: 0.25em 0.7em;

    > :global(.overflow) {
      max-height: calc(var(--lines) * 1.2em);
    }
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
  }

  .label {
    color: var(--accent);
  }

  .text {
    font-size: 0.95em;
    line-height: 1.25;
  }

  .added {
    color: var(--gold);
    font-weight: 600;
  }

  .fallen {
    --lines: var(--stake-lines, 6);
    grid-template: 'true middle' / minmax(0, 1fr) auto;

    .side {
      --accent: var(--gold);
      grid-area: true;
      background: color-mix(in srgb, var(--gold) 15%, transparent);
      font-weight: 600;
      text-align: center;
    }
  }

  @container stage (width < 34rem) {
    .stakes:not(.fallen) {
      grid-template: 'win lose' 'middle middle' / minmax(0, 1fr) minmax(0, 1fr);
    }

    .words {
      padding: 0.15em 0.4em;
    }
  }
</style>

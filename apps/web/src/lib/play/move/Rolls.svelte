<!-- @component The roll buttons, each with its faces and its chance. With nothing at stake they fold into one. -->
<script lang="ts" module>
  export interface Odds {
    /** When this stat is the one to roll. */
    about: string;
    faces: number[];
    chance: number;
    /** What each result brings, where there are more than two. */
    outcomes?: string;
  }
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { m, statName } from '@plot-armor/messages';
  import { rulesOf, type Stat } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { times } from '$lib/ui/art/shapes';
  import Button from '$lib/ui/Button.svelte';
  import { percent } from '$lib/ui/percent';
  import Intent from './Intent.svelte';
  import type { Move } from './move.svelte';

  interface Props {
    move: Move;
    /** Narrows the stats that the rules allow. */
    stats?: readonly Stat[];
    odds: (stat: Stat) => Odds;
    onroll: (stat: Stat) => unknown;
    /** What changes the odds, beside the buttons. */
    children?: Snippet;
  }

  let { move, stats, odds, onroll, children }: Props = $props();

  const { sides } = $derived(rulesOf(move.view));
  const final = $derived(move.purpose === 'final');
</script>

{#if move.optional}
  <Button
    class="aside"
    size="sm"
    aria-expanded={move.unfolded}
    onclick={() => (move.unfolded = !move.unfolded)}
  >
    <Dices size={16} />{move.sides.some(Boolean) ? m.box_cheer() : m.box_dice()}
  </Button>
{/if}
{#if move.ready}
  <Intent {move} />
  <div class={['rolls', { final }]}>
    {#each stats ?? move.stats as stat (stat)}
      {const { about, faces, chance, outcomes } = $derived(odds(stat))}
      <button aria-busy={move.sender.busy} onclick={() => move.sender.busy || onroll(stat)}>
        <span class="name display">
          {(final ? m.stage_roll_final : m.stage_roll)({ stat: statName(stat, move.view.settings) })}
        </span>
        <span class="chance display">{percent(chance)}</span>
        <span class="faces" role="img" aria-label={m.stage_succeeds_on({ faces: faces.join(', ') })}>
          {#each times(sides, (index) => index + 1) as face (face)}
            <i class={{ good: faces.includes(face) }}>{face}</i>
          {/each}
        </span>
        <span class="about">
          {about}{#if outcomes}<br /><span class="muted">{outcomes}</span>{/if}
        </span>
      </button>
    {/each}
    {#if children}<div class="beside small">{@render children()}</div>{/if}
  </div>
  {#if move.box.holdsBack}<p class="held small" role="status">{m.box_held_back()}</p>{/if}
{/if}

<style>
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }

  .final {
    --accent: var(--gold);
  }

  button {
    display: grid;
    flex: 2 1 9rem;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: space-between;
    gap: 0.15rem var(--space-1);
    padding: 0.3rem 0.6rem 0.35rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius) 0.8rem;
    background: linear-gradient(
      color-mix(in srgb, var(--accent) 26%, var(--panel)),
      color-mix(in srgb, var(--accent) 9%, var(--panel))
    );
    text-align: start;
    transition: box-shadow var(--quick);

    &:hover {
      box-shadow: 0 0 1.2rem -0.2rem var(--accent);
    }

    &[aria-busy='true'] {
      cursor: progress;
      filter: saturate(0.3);
    }
  }

  .name,
  .chance {
    font-size: 1.25rem;
    overflow-wrap: normal;
    word-break: keep-all;
  }

  .chance {
    color: var(--accent);
  }

  .about,
  .faces {
    grid-column: 1 / -1;
  }

  .about {
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .faces {
    display: flex;
    gap: 2px;
  }

  i {
    flex: 1;
    background: var(--sunken);
    color: var(--muted);
    font: 700 var(--text-xs) / 1.15 var(--font-display);
    text-align: center;
    transform: skewX(var(--slant));
  }

  .good {
    background: var(--accent);
    color: var(--ink);
  }

  .beside {
    flex: 1 1 10rem;
    align-self: center;
    line-height: 1.2;
  }

  .held {
    color: var(--secret);
  }

  @media (width < 30rem) {
    .name,
    .chance {
      font-size: 1rem;
    }

    .about {
      display: none;
    }
  }

  /* A phone's keyboard is up. */
  @media (height < 32rem) {
    .about,
    .faces,
    .beside {
      display: none;
    }

    button {
      align-content: center;
      min-height: 2.25rem;
    }
  }
</style>

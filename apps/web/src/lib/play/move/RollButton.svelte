<!-- @component Rolls a stat, and says what it is for, which faces succeed and how likely that is. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { rulesOf, type Stat } from '@plot-armor/referee';
  import { times } from '$lib/ui/art/shapes';
  import { percent } from '$lib/ui/percent';
  import type { Move } from './move.svelte';

  interface Props {
    move: Move;
    stat: Stat;
    about: string;
    faces: number[];
    chance: number;
    onroll: () => unknown;
  }

  let { move, stat, about, faces, chance, onroll }: Props = $props();

  const { sides } = $derived(rulesOf(move.view));
  const name = $derived(statName(stat, move.view.settings));
  const final = $derived(move.purpose === 'final');
</script>

<button class={{ final }} aria-busy={move.sender.busy} onclick={() => move.sender.busy || onroll()}>
  <span class="name display">{(final ? m.stage_roll_final : m.stage_roll)({ stat: name })}</span>
  <span class="chance display">{percent(chance)}</span>
  <span class="about">{about}</span>
  <span class="faces" role="img" aria-label={m.stage_succeeds_on({ faces: faces.join(', ') })}>
    {#each times(sides, (index) => index + 1) as face (face)}<i class={{ good: faces.includes(face) }}>
        {face}
      </i>{/each}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: space-between;
    gap: 0.15rem var(--space-2);
    width: 100%;
    padding: 0.45rem 0.7rem 0.55rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius) 1rem;
    background: linear-gradient(
      color-mix(in srgb, var(--accent) 26%, var(--panel)),
      color-mix(in srgb, var(--accent) 9%, var(--panel))
    );
    text-align: start;
    transition:
      box-shadow var(--quick),
      translate var(--quick);

    &:hover {
      box-shadow: 0 0 1.2rem -0.2rem var(--accent);
    }

    &[aria-busy='true'] {
      cursor: progress;
      filter: saturate(0.3);
    }
  }

  .final {
    --accent: var(--gold);

    /* The line that says what a final roll risks needs the room. */
    .about {
      display: none;
    }
  }

  .name,
  .chance {
    font-size: 1.375rem;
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
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  .faces {
    display: flex;
    gap: 2px;
    margin-top: 0.15rem;
  }

  i {
    flex: 1;
    background: var(--sunken);
    color: var(--muted);
    font: 700 var(--text-xs) / 1.35 var(--font-display);
    text-align: center;
    transform: skewX(var(--slant));
  }

  .good {
    background: var(--accent);
    color: var(--ink);
  }

  @media (width < 30rem) {
    .name,
    .chance {
      font-size: 1.125rem;
    }
  }
</style>

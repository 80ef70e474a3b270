<!-- @component Pick a number, and see which faces succeed with each stat. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import type { DieMark, Stat } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';
  import { times } from '$lib/ui/art/shapes';
  import Choice from '$lib/ui/Choice.svelte';
  import { voice } from './voice';

  interface Props {
    numbers: number[];
    number: number;
    sides: 6 | 10;
    stats: readonly Stat[];
    succeeds: (stat: Stat, face: number) => boolean;
    /** What the die that shows the number does. */
    match: string;
  }

  let { numbers, number = $bindable(), sides, stats, succeeds, match }: Props = $props();

  const faces = $derived(times(sides, (index) => index + 1));
  const mark = (stat: Stat, face: number): DieMark =>
    face === number ? 'match' : succeeds(stat, face) ? 'success' : 'miss';
</script>

<Choice
  label={m.rules_try_number()}
  options={numbers.map((value) => ({ value, label: `${value}` }))}
  bind:value={number}
/>
{#each stats as stat (stat)}
  {const name = $derived(statName(stat, voice))}
  {const hits = $derived(faces.filter((face) => succeeds(stat, face)).join(', '))}
  <div class="stat" role="img" aria-label={m.rules_faces({ stat: name, faces: hits })}>
    <b class="display">{name}</b>
    <div class="faces">
      {#each faces as face (face)}
        {const tone = $derived(mark(stat, face))}
        <span class={tone}><Die {sides} {face} tone={tone === 'miss' ? 'plain' : tone} size="100%" /></span>
      {/each}
    </div>
  </div>
{/each}
<p class="muted small">{match}</p>

<style>
  .stat {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }

  b {
    flex: 0 0 7.5rem;
    font-size: var(--text-lg);
  }

  .faces {
    display: flex;
    flex: 1 1 18rem;
    gap: 0.5%;
  }

  span {
    flex: 0 1 3rem;
    min-width: 0;
    transition:
      scale var(--quick),
      opacity var(--quick);
  }

  .miss {
    opacity: 0.3;
    transform: scale(0.72);
  }
</style>

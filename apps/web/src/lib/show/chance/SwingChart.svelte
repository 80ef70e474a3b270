<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { turningPoint, type Swing } from '@plot-armor/referee';
  import { percents } from '$lib/ui/percent';
  import SwingGraph from './SwingGraph.svelte';
  import { swingMoment, swingText } from './words';

  let { swings, names }: { swings: Swing[]; names: string[] } = $props();

  const turning = $derived(turningPoint(swings));
  const points = $derived(
    swings.map(({ chance }, index) => ({ x: index / Math.max(1, swings.length - 1), chance })),
  );
</script>

<figure>
  <p class="display challenger">▲ {names[0]}</p>
  <div class="graph"><SwingGraph {points} {turning} /></div>
  <div class="under">
    <p class="display defender">▼ {names[1]}</p>
    {#if swings.length > 1}<p class="eyebrow">{swingMoment(swings.at(-1)!)}</p>{/if}
  </div>
  <figcaption>
    {#if turning === null}
      <span class="muted">{m.show_chance_no_swing()}</span>
    {:else}
      <b>◆ {m.show_chance_turning()} ·</b>
      {swingText(swings[turning - 1]!, swings[turning]!, names)}
    {/if}
  </figcaption>
</figure>

<details class="small">
  <summary>{m.show_chance_table()}</summary>
  <table>
    <thead>
      <tr>
        {#each [m.show_chance_when(), ...names] as heading, index (index)}<th scope="col">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each swings as swing (swing.seq)}
        <tr>
          <th scope="row">{swingMoment(swing)}</th>
          {#each percents(swing.chance) as share, side (side)}<td>{share}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  figure {
    display: grid;
    gap: var(--space-2);
  }

  .graph {
    height: 11rem;
    border: 1px solid var(--line);
  }

  .under {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .eyebrow {
    flex: none;
  }

  .challenger {
    color: var(--challenger);
  }

  .defender {
    color: var(--defender);
  }

  b {
    color: var(--gold);
  }

  summary {
    padding-block: var(--space-1);
  }

  table {
    width: 100%;
    text-align: start;
  }

  th {
    font-weight: 600;
    text-align: start;
  }
</style>

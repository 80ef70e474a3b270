<script lang="ts">
  import { injuryName, logLine, m } from '@plot-armor/messages';
  import type { Recap, TableEvent, View } from '@plot-armor/referee';

  let { recap, view }: { recap: Recap; view: View } = $props();

  const headings = {
    duels: m.show_recap_duels,
    stakes: m.show_recap_stakes,
    injuries: m.show_recap_injuries,
    reveals: m.show_recap_reveals,
    plot: m.show_recap_plot,
  };

  function wordsFor(event: TableEvent): { text: string; quote?: string } | null {
    if (event.type !== 'roll.settled' || !event.injury) return logLine(event, view);
    const name = view.characters[event.characterId]?.name ?? '';
    return {
      text: m.show_recap_injury({ name, injury: injuryName(event.injury) }),
      quote: event.injury.note,
    };
  }
</script>

<div>
  {#each recap.sections as { section, events } (section)}
    <section class={section}>
      <h3 class="eyebrow">{headings[section]()}</h3>
      <ul class="plain-list">
        {#each events as event (event.seq)}
          {const words = $derived(wordsFor(event))}
          {#if words}
            <li>
              {words.text}
              {#if words.quote}<span class="muted prose">{words.quote}</span>{/if}
            </li>
          {/if}
        {/each}
      </ul>
    </section>
  {:else}
    <p class="muted">{m.show_recap_quiet()}</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
    gap: var(--space-3);
  }

  section {
    --tone: var(--gold);
    padding-left: var(--space-2);
    border-left: 2px solid var(--tone);
  }

  .stakes {
    --tone: var(--challenger);
  }

  .injuries {
    --tone: var(--danger);
  }

  .reveals {
    --tone: var(--secret);
  }

  .plot {
    --tone: var(--success);
  }

  h3 {
    color: var(--tone);
  }

  li {
    margin-top: var(--space-1);
    font-size: var(--text-sm);
  }

  span {
    display: block;
  }
</style>

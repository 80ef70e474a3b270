<script lang="ts">
  import { logLine, m } from '@plot-armor/messages';
  import { plainEvent, type Recap, type View } from '@plot-armor/referee';
  import { getGame, type RecapSection } from '$lib/room/game';

  let { recap, view }: { recap: Recap; view: View } = $props();

  const sections: Record<string, RecapSection> = {
    duels: { heading: m.show_recap_duels, tone: 'gold' },
    stakes: { heading: m.show_recap_stakes, tone: 'challenger' },
    reveals: { heading: m.show_recap_reveals, tone: 'secret' },
    ...getGame().recap,
  };
</script>

<div>
  {#each recap.sections as { section, events } (section)}
    {const look = $derived(sections[section])}
    <section style:--tone="var(--{look?.tone})">
      <h3 class="eyebrow">{look?.heading()}</h3>
      <ul class="plain-list">
        {#each events as event (event.seq)}
          {const words = $derived(look?.words?.(plainEvent(event), view) ?? logLine(event, view))}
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
    padding-left: var(--space-2);
    border-left: 2px solid var(--tone);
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

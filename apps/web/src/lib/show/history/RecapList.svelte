<script lang="ts">
  import { logLineOf, m } from '@plot-armor/messages';
  import type { TableEvent, Recap, View } from '@plot-armor/referee';
  import { duelName } from '$lib/room/duel-name';
  import { getGame, type RecapSection } from '$lib/room/game';

  let { recap, view }: { recap: Recap; view: View } = $props();

  const game = getGame();

  function duelWords(event: TableEvent): { text: string; quote?: string } | undefined {
    if (event.type === 'duel.started')
      return {
        text: m.history_to_be_continued({ duel: duelName(view, event) }),
        quote: logLineOf(game.log, event, view)?.quote,
      };
    if (event.type !== 'duel.ended' || event.winner) return undefined;
    return { text: m.history_called_off({ duel: duelName(view, event) }) };
  }

  const sections: Record<string, RecapSection> = {
    headlines: { heading: m.history_headlines, tone: 'gold' },
    duels: { heading: m.show_recap_duels, tone: 'defender', words: duelWords },
    stakes: { heading: m.show_recap_stakes, tone: 'challenger' },
    reveals: { heading: m.show_recap_reveals, tone: 'secret' },
    ...game.recap,
  };
</script>

<div>
  {#each recap.sections as { section, events } (section)}
    {const look = $derived(sections[section])}
    <section class={section} style:--tone="var(--{look?.tone})">
      <h3 class="eyebrow">{look?.heading()}</h3>
      <ul class="plain-list">
        {#each events as event (event.seq)}
          {const words = $derived(look?.words?.(event, view) ?? logLineOf(game.log, event, view))}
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
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  section {
    flex: 1 1 11rem;
    min-width: 0;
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

  .headlines {
    flex-basis: 100%;

    li {
      font-size: 1rem;
      font-weight: 600;
    }
  }

  span {
    display: block;
  }
</style>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Recap, View } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { entryWords, recapSections, type RecapWords } from './recap-words';

  let { recap, view }: { recap: Recap; view: View } = $props();

  const game = getGame();
  const looks = recapSections(game);
  const opening = $derived(recap.reworded[recap.episode.seq]);
  const sections = $derived(
    recap.sections
      .map(({ section, events }) => ({
        section,
        entries: events.flatMap((event): (RecapWords & { seq: number })[] => {
          const text = recap.reworded[event.seq];
          const words = text === undefined ? entryWords(game, section, event, view) : { text };
          return words?.text ? [{ ...words, seq: event.seq }] : [];
        }),
      }))
      .filter(({ entries }) => entries.length > 0),
  );
</script>

<div>
  {#if opening}<p class="opening prose" dir="auto">{opening}</p>{/if}
  {#each sections as { section, entries } (section)}
    <section class={section} style:--tone="var(--{looks[section]?.tone})">
      <h3 class="eyebrow">{looks[section]?.heading()}</h3>
      <ul class="plain-list">
        {#each entries as { seq, speaker, text, quote } (seq)}
          <li>
            <p class="prose">
              {#if speaker}<b><bdi>{speaker}</bdi></b>{/if}{text}
            </p>
            {#if quote}<p class="muted prose">{quote}</p>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    {#if !opening}<p class="muted">{m.show_recap_quiet()}</p>{/if}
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

  .opening,
  .pins {
    flex-basis: 100%;
  }

  b {
    margin-right: 0.5em;
  }
</style>

<!-- @component What has happened to one character, episode by episode, the newest first. -->
<script lang="ts">
  import { episodeTitle, logLineOf, m } from '@plot-armor/messages';
  import {
    episodesOf,
    storyOf,
    storyTypes,
    standingEvents,
    type Character,
    type Episode,
    type TableEvent,
  } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame, type SheetParts, type StoryEntry } from '$lib/room/game';
  import { readEvents, type Events } from '$lib/room/read-events';
  import Fetched from '$lib/room/Fetched.svelte';

  let { character, parts }: { character: Character; parts: SheetParts } = $props();

  const room = getRoom();
  const game = getGame();
  const types = $derived([...storyTypes, ...(parts.story?.types ?? [])]);

  function load(): Promise<Events> {
    return untrack(() => readEvents(room, [...types, 'episode.ended']));
  }

  function chaptersOf(log: TableEvent[]): { episode: Episode; entries: StoryEntry[] }[] {
    const ofGame = standingEvents(log).filter((event) => parts.story?.concerns(event, character.id));
    const told = [...storyOf(character, log), ...ofGame].flatMap((event) => {
      const line = logLineOf(game.log, event, room.view);
      return line ? { seq: event.seq, text: line.text, quote: line.quote } : [];
    });
    const all = [...told, ...(parts.story?.lasting?.(character) ?? [])].sort((a, b) => a.seq - b.seq);
    return episodesOf(room.view, log)
      .map((episode) => ({
        episode,
        entries: all.filter(({ seq }) => seq > episode.after && seq < (episode.before ?? Infinity)),
      }))
      .filter(({ entries }) => entries.length > 0)
      .toReversed();
  }
</script>

<div class="stack">
  <Fetched {load}>
    {#snippet children(log)}
      {#each chaptersOf(log) as { episode, entries } (episode.after)}
        <section>
          <h3 class="eyebrow">{episodeTitle(room.view.room.ruleset, episode)}</h3>
          <ul class="plain-list">
            {#each entries as { text, quote }, index (index)}
              <li>
                {text}
                {#if quote}<p class="muted small prose">{quote}</p>{/if}
              </li>
            {/each}
          </ul>
        </section>
      {:else}
        <p class="muted">{m.memory_story_none(character)}</p>
      {/each}
    {/snippet}
  </Fetched>
</div>

<style>
  div {
    padding-top: var(--space-3);
  }

  section {
    padding-left: var(--space-3);
    border-left: 2px solid var(--gold);
  }

  li {
    margin-top: var(--space-2);
  }
</style>

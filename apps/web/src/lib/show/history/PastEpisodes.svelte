<script lang="ts">
  import { episodeTitle, m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { episodesOf, type TableEvent } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { watchKeyOf } from '$lib/room/watch-key';
  import ReplayRow from './ReplayRow.svelte';

  /** `ends` are the `episode.ended` events. */
  let { ends }: { ends: TableEvent[] } = $props();

  const room = getRoom();
  const episodes = $derived(
    episodesOf(room.view, ends).map((each, index) => ({ ...each, at: ends[index]?.at })),
  );
</script>

<ol class="plain-list stack">
  {#each episodes.toReversed() as episode (episode.after)}
    <ReplayRow
      title={episodeTitle(room.view.room.ruleset, episode)}
      note={episode.before ? undefined : m.history_episode_running()}
      at={episode.at}
      href={links.episode('', room.id, episode, watchKeyOf(room))}
    />
  {/each}
</ol>

<style>
  ol {
    --gap: var(--space-2);
  }
</style>

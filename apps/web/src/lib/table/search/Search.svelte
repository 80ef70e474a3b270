<!-- @component Finds a line, a scene or an episode. Its list covers the log until one is picked. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import SearchIcon from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import { episodeName, logLineOf, m, periodName, type LogLine } from '@plot-armor/messages';
  import { LIMITS } from '@plot-armor/protocol';
  import type { EventType, TableEvent } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { History } from '$lib/room/history.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { guardComposition } from '$lib/ui/enter';
  import Problem from '$lib/ui/Problem.svelte';
  import { excerptOf, Hits } from './hits.svelte';

  type Props = {
    /** Whether the list is out. */
    listing: boolean;
    onlist: () => void;
    onclose: () => void;
  };

  let { listing, onlist, onclose }: Props = $props();

  const HIDINGS: EventType[] = ['chat.hidden', 'words.hidden'];

  const room = getRoom();
  const game = getGame();
  const { ruleset } = room.view.room;
  const ends = new History(['scene.ended']);
  let typed = $state('');
  let hits = $state.raw<Hits | null>(null);

  /** Every scene so far, oldest first. */
  const scenes = $derived.by(() => {
    const { story, episode, scene } = room.view.time;
    const running = { ...scene, story: story.number, episode: episode.number, scene: scene.number };
    return [...ends.events.filter(({ struck, seq }) => !struck && seq <= scene.since), running];
  });
  const episodes = $derived(scenes.filter(({ scene }) => scene === 1).toReversed());

  const lineOf = (event: TableEvent): LogLine | null => logLineOf(game.log, event, room.view);

  function whenWas({ seq }: TableEvent): string {
    const scene = scenes.findLast(({ since }) => since < seq);
    return scene ? `${episodeName(ruleset, scene)} · ${periodName(ruleset, 'scene', scene.scene)}` : '';
  }

  function search(words: string): void {
    hits = words ? new Hits(room, words, (event) => lineOf(event) !== null) : null;
    void hits?.more();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    search(typed.trim());
    onlist();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    onclose();
  }

  // A hidden line, an undo or a change of rights can take a result away.
  const changes = $derived(
    `${room.feed.jumps} ${room.feed.recent.findLast(({ type }) => HIDINGS.includes(type))?.seq}`,
  );
  $effect(() => {
    void changes;
    untrack(() => search(hits?.words ?? ''));
  });
</script>

<form role="search" {onsubmit}>
  {#if !listing}
    <Button
      variant="ghost"
      size="sm"
      label={hits ? m.search_results() : m.search_contents()}
      onclick={onlist}
    >
      <ArrowLeft size={16} />
    </Button>
  {/if}
  <input
    class="input"
    type="search"
    enterkeyhint="search"
    autocomplete="off"
    maxlength={LIMITS.searchWords}
    aria-label={m.search_field()}
    placeholder={m.search_field()}
    bind:value={typed}
    oninput={({ currentTarget }) => currentTarget.value || search('')}
    {onkeydown}
    {@attach guardComposition}
    {@attach (input) => input.focus()}
  />
  <Button type="submit" variant="ghost" size="sm" label={m.search_go()}><SearchIcon size={16} /></Button>
  <Button variant="ghost" size="sm" label={m.search_close()} onclick={onclose}><X size={16} /></Button>
</form>

<section hidden={!listing} aria-label={hits ? m.search_results() : m.search_contents()}>
  <Problem text={room.log.paging.error ?? hits?.error ?? ends.error} />
  {#if hits}
    {const { words, events, complete, busy } = $derived(hits)}
    <p class="muted small" role="status">
      {(complete && events.length === 0 ? m.search_nothing : m.search_found)({ words })}
    </p>
    <ol class="plain-list">
      {#each events as event (event.seq)}
        {const line = $derived(lineOf(event))}
        {#if line}
          {const { before, found, after } = $derived(excerptOf(line, words))}
          <li>
            <button class={{ struck: event.struck }} onclick={() => room.log.jumpTo(event.seq)}>
              <small>{[whenWas(event), ...line.tags].join(' · ')}</small>
              {#if line.speaker}<b><bdi>{line.speaker}</bdi></b>{/if}
              <span dir="auto">{before}<mark>{found}</mark>{after}</span>
            </button>
          </li>
        {/if}
      {/each}
    </ol>
    {#if !complete}
      <Button variant="ghost" size="sm" {busy} onclick={() => hits?.more()}>{m.search_more()}</Button>
    {/if}
  {:else}
    {#each episodes as first (first.since)}
      <button class="episode" onclick={() => room.log.jumpTo(first.since + 1)}>
        {episodeName(ruleset, first)}
      </button>
      <ol class="plain-list">
        {#each scenes.filter((each) => each.story === first.story && each.episode === first.episode) as { scene, title, since } (since)}
          <li>
            <button onclick={() => room.log.jumpTo(since + 1)}>
              <b>{periodName(ruleset, 'scene', scene)}</b>
              <bdi>{title}</bdi>
            </button>
          </li>
        {/each}
      </ol>
    {/each}
  {/if}
</section>

<style>
  form {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-1) 0 var(--space-2);
  }

  input {
    flex: 1;
    min-width: 0;
    min-height: 2.125rem;
    padding-block: 0;
  }

  section {
    flex: 1;
    overflow: hidden auto;
    min-height: 0;
    padding: var(--space-2);
  }

  button {
    display: block;
    width: 100%;
    padding: var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    color: var(--text);
    font-size: var(--text-sm);
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    cursor: pointer;

    &:hover {
      background: var(--raised);
    }
  }

  .episode {
    color: var(--gold);
    font: 700 var(--text-lg) var(--font-display);
    text-transform: uppercase;
  }

  .struck span {
    text-decoration: line-through;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
  }

  b {
    margin-right: 0.25em;
    color: var(--accent);
  }

  mark {
    background: var(--gold);
    color: var(--ink);
  }
</style>

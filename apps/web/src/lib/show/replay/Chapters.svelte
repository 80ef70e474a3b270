<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import { chaptersOf } from './chapters';
  import type { Player } from './player.svelte';

  let { player }: { player: Player } = $props();

  const chapters = $derived(chaptersOf(player.steps));
  const current = $derived.by(() => {
    const begun = chapters.filter(({ index }) => index <= player.index);
    const { showing } = player.feed;
    return begun.find(({ duelId }) => duelId === showing) ?? begun.findLast(({ duelId }) => !duelId);
  });

  /** Scrolls the list alone, and never the page. */
  function keepInSight(button: HTMLElement): void {
    const list = button.offsetParent;
    if (list) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }
</script>

<nav aria-labelledby="chapters">
  <h2 id="chapters" class="eyebrow">{m.history_chapters()}</h2>
  <ol class="plain-list">
    {#each chapters as chapter, place (place)}
      <li>
        <button
          class={{ scene: chapter.isScene }}
          aria-current={chapter === current}
          onclick={() => player.seek(chapter.index, chapter.duelId)}
          {@attach chapter === current && keepInSight}
        >
          {#if chapter.duelId}<Swords size={14} />{/if}<span>{chapter.title}</span>
        </button>
      </li>
    {/each}
  </ol>
</nav>

<style>
  nav {
    border-bottom: 1px solid var(--line);
  }

  h2 {
    padding: var(--space-2) var(--space-3) var(--space-1);
  }

  ol {
    position: relative;
    overflow-y: auto;
    max-height: 28dvh;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    min-height: 2rem;
    padding: var(--space-1) var(--space-2) var(--space-1) 1.5rem;
    border: 0;
    border-left: 3px solid transparent;
    background: none;
    color: inherit;
    font-size: var(--text-sm);
    text-align: start;
    outline-offset: -2px;
    cursor: pointer;

    &:hover {
      background: var(--sunken);
    }

    @media (pointer: coarse) {
      min-height: 2.75rem;
    }
  }

  span {
    flex: 1;
  }

  .scene {
    padding-left: var(--space-2);
    font-weight: 600;
  }

  [aria-current='true'] {
    border-color: var(--gold);
    background: var(--sunken);
    color: var(--gold);
  }
</style>

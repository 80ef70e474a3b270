<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { logLineOf, m } from '@plot-armor/messages';
  import { runningDuels, type TableEvent, type View } from '@plot-armor/referee';
  import { tick, untrack } from 'svelte';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import type { Log } from '$lib/room/log.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Divider from './Divider.svelte';
  import LogEntry from './LogEntry.svelte';
  import LogOptions from './LogOptions.svelte';
  import { arrowsWalkLines } from './arrows';
  import { duelAmongOthers, duelName, duelsIn, isKept } from './duels';
  import { Place } from './place';
  import { dayStarts, written } from './times';
  import { wording } from './wording';

  /** `actions` offers what a seated reader may do to a line. */
  let { log, view, actions = false }: { log: Log; view: View; actions?: boolean } = $props();

  const room = hasRoom() ? getRoom() : undefined;
  const game = getGame();
  let place: Place | undefined;
  let lastTop = 0;

  // Lines are worded again only when a name or a setting changes, not after every move.
  const words = $derived(wording(view));
  const names = $derived.by(() => (void words, untrack(() => view)));

  let unfolded = $state(false);
  let only = $state<string | null>(null);
  const duels = $derived(duelsIn(log.shown, view));
  const narrowed = $derived(duels[only ?? '']);
  const choices = $derived.by(() => {
    const running = runningDuels(view).map(({ id }) => id);
    const ids = [...log.shown.map((event) => duelAmongOthers(event, duels)?.id), ...running, only];
    const told = Object.values(duels).filter(({ id }) => ids.includes(id));
    return told.length > 1 || narrowed ? told : [];
  });
  const events = $derived(
    log.shown.filter(
      (event, index, all) =>
        // A removed line or veil is told once.
        !(event.type === 'chat.hidden' && all[index - 1]?.type === 'boundary.removed') &&
        (!narrowed || isKept(event, narrowed, room?.you ?? null)),
    ),
  );

  function isLine(event: TableEvent): boolean {
    const line = logLineOf(game.log, event, names);
    return line !== null && (unfolded || !line.minor);
  }

  const days = $derived(dayStarts(events, isLine));
  const firstNew = $derived.by(() => {
    const { unread } = log;
    if (!unread || (log.hasOlder && (log.shown[0]?.seq ?? 0) > unread.after)) return undefined;
    return events.find((event) => event.seq > unread.after && event.seq <= unread.upTo && isLine(event))?.seq;
  });

  /** The search's list covers the log, and gives way to it once something is picked. */
  let search = $state<'closed' | 'listing' | 'open'>('closed');
  let frame = $state<HTMLElement>();
  /** The line whose picture is open. */
  let sharing = $state<number | null>(null);
  /** An event that was jumped to may have no line, and the next that has one then stands for it. */
  const found = $derived.by(() => {
    const seq = log.found?.seq ?? 0;
    if (!seq || (log.hasOlder && (log.shown[0]?.seq ?? 0) > seq)) return undefined;
    return events.find((event) => event.seq >= seq && isLine(event))?.seq;
  });

  async function closeSearch(): Promise<void> {
    search = 'closed';
    log.found = null;
    await tick();
    frame?.querySelector<HTMLElement>('[data-search]')?.focus();
  }

  function showFound(box: HTMLElement): void {
    const seq = log.found?.seq;
    if (!seq) return;
    untrack(() => {
      [search, only] = ['open', null];
      const event = log.shown.find((each) => each.seq === seq);
      unfolded ||= Boolean(event && logLineOf(game.log, event, names)?.minor);
    });
    void tick().then(() => {
      const line = box.querySelector<HTMLElement>('[aria-current]');
      if (!line) return log.hasNewer || log.follow();
      place?.toEntry(line);
      line.focus({ preventScroll: true });
      if (place?.atEnd && !log.hasNewer) log.follow();
    });
  }

  const settle = (): void => (log.following ? place?.toEnd() : place?.restore());

  $effect.pre(() => {
    void [events, unfolded];
    if (!log.following) place?.note();
    void tick().then(settle);
  });

  /** What fits on screen under the mark needs no holding still. */
  function showUnread(box: HTMLElement): void {
    if (!log.unread) return;
    void tick().then(() => {
      if (log.following) return;
      const mark = box.querySelector<HTMLElement>('[data-unread]');
      if (mark) place?.toEntry(mark);
      if (mark ? place?.atEnd && !log.hasNewer : !log.hasNewer) log.follow();
    });
  }

  function watch(box: HTMLElement): () => void {
    place = new Place(box);
    const observer = new ResizeObserver(() => log.following && settle());
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }

  function onscroll({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }): void {
    const upward = scrollTop < lastTop;
    lastTop = scrollTop;
    if (!place || (log.following && place.drifted)) return;
    if (place.atEnd && !log.hasNewer) return log.follow();
    if (upward) log.hold();
    if (upward && place.nearStart) void log.older();
    else if (!upward && place.nearEnd) void log.newer();
  }
</script>

<div class="frame" bind:this={frame}>
  {#if search !== 'closed'}
    <Lazy
      load={() => import('../search/Search.svelte')}
      props={{ listing: search === 'listing', onlist: () => (search = 'listing'), onclose: closeSearch }}
    />
  {/if}
  <LogOptions
    {view}
    duels={choices}
    bind:only={() => narrowed?.id ?? null, (id) => (only = id)}
    bind:unfolded={
      () => unfolded, (now) => ([unfolded, search] = [now, search === 'closed' ? search : 'open'])
    }
    onsearch={room && search === 'closed' ? () => (search = 'listing') : undefined}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class={['scroller', { covered: search === 'listing' }]}
    role="log"
    aria-live="off"
    aria-label={m.table_log_label()}
    tabindex="0"
    {onscroll}
    {@attach watch}
    {@attach showUnread}
    {@attach showFound}
    {@attach arrowsWalkLines}
  >
    <div class="more">
      {#if log.hasOlder}
        <Button variant="ghost" size="sm" busy={log.paging.busy} onclick={() => (log.hold(), log.older())}>
          {m.table_earlier()}
        </Button>
        <Problem text={log.paging.error} />
      {/if}
    </div>
    <ol class="plain-list">
      {#each events as event (event.seq)}
        {const duel = $derived(narrowed ? undefined : duelAmongOthers(event, duels))}
        {#if days.includes(event.seq)}<Divider text={written('day', event.at)} />{/if}
        {#if event.seq === firstNew}<Divider text={m.seats_new_since()} gold data-unread />{/if}
        <LogEntry
          {event}
          view={names}
          {actions}
          {unfolded}
          duel={duel && duelName(duel, names)}
          found={event.seq === found}
          onshare={room && ((seq) => (sharing = seq))}
        />
      {/each}
      {#if actions && !log.hasNewer}<Lazy load={() => import('$lib/table/talk/Waiting.svelte')} />{/if}
    </ol>
    {#if log.hasNewer}
      <div class="more">
        <Button variant="ghost" size="sm" busy={log.paging.busy} onclick={() => log.newer()}>
          {m.search_later()}
        </Button>
      </div>
    {/if}
  </div>
  {#if !log.following && search !== 'listing'}
    <div class="latest">
      <Button variant="primary" size="sm" onclick={() => log.follow()}>
        <ArrowDown size={16} />{m.table_latest()}
      </Button>
    </div>
  {/if}
</div>

<!-- The picture goes if its line is hidden or undone meanwhile. -->
{#if sharing && log.shown.some(({ seq, struck, blanked }) => seq === sharing && !struck && !blanked)}
  <Lazy
    load={() => import('../share/MomentDialog.svelte')}
    props={{ seq: sharing, onclose: () => (sharing = null) }}
  />
{/if}

<style>
  .frame {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .scroller {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    padding: var(--space-2);
    outline-offset: -2px;
  }

  /* It keeps its size and its place while the search's list is out. */
  .covered {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }

  .more {
    text-align: center;
  }

  .latest {
    position: absolute;
    right: var(--space-4);
    bottom: var(--space-2);
  }
</style>

<!-- @component The table's shell. What only the seated use is fetched only for them. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import CastPanel from '$lib/play/cast/CastPanel.svelte';
  import Reveals from '$lib/table/handouts/Reveals.svelte';
  import LogPanel from '$lib/table/log/LogPanel.svelte';
  import Previously from '$lib/show/history/Previously.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import Reactions from '$lib/show/reactions/Reactions.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ConnectionBar from './ConnectionBar.svelte';
  import Header from './Header.svelte';
  import { seatCode } from './seat-code';
  import TabTitle from './TabTitle.svelte';

  const room = getRoom();
  const game = getGame();
  const seated = $derived(room.you !== null);
  const tools = $derived(room.isGm ? m.table_gm_tools() : m.nogm_tools());
  const tabs = $derived([
    { value: 'log', label: m.table_log() },
    { value: 'cast', label: m.table_cast() },
    ...(room.isGm ? [{ value: 'sheet', label: m.prep_sheet() }] : []),
    ...(room.isDirector ? [{ value: 'gm', label: tools }] : []),
  ]);
  let chosen = $state('log');
  const tab = $derived(tabs.some(({ value }) => value === chosen) ? chosen : 'log');
</script>

<TabTitle />
<Reveals />

<div class={['table', { watching: !seated }]}>
  {#if seated}
    <button class="button gold skip" onclick={() => document.getElementById('your-move')?.focus()}>
      {m.table_skip()}
    </button>
  {/if}
  <div class="top">
    <Header />
    <ConnectionBar />
    {#if seated}<Lazy load={() => import('$lib/table/safety/XCardBanner.svelte')} />{/if}
  </div>

  <main>
    <Previously />
    <Stage feed={room.feed} roomId={room.id} room={seated ? room : undefined} />
    {#if seated}<LazyPart load={seatCode.move} loadParts={game.loadMove} />{/if}
    <Reactions />
  </main>

  <nav aria-label={m.table_panels()}>
    {#each tabs as { value, label } (value)}
      <button class="tab" aria-pressed={tab === value} onclick={() => (chosen = value)}>{label}</button>
    {/each}
  </nav>

  <div class="left">
    <aside class={['panel cast', { open: tab === 'cast' }]} aria-label={m.table_cast()}><CastPanel /></aside>
    {#if room.isDirector}
      <aside class={['panel gm', { open: tab === 'gm' }]} aria-label={tools}>
        {#if room.isGm}
          <LazyPart load={() => import('./GmTools.svelte')} loadParts={game.loadGm} />
        {:else}
          <LazyPart load={() => import('./TableTools.svelte')} loadParts={game.loadGm} />
        {/if}
      </aside>
    {/if}
  </div>

  {#if room.isGm}
    <aside class={['panel sheet', { open: tab === 'sheet' }]} aria-label={m.prep_sheet()}>
      <Lazy load={() => import('$lib/play/prep/RunSheet.svelte')} props={{ alone: tab === 'sheet' }} />
    </aside>
  {/if}

  <aside class={['panel log', { open: tab === 'log' }]} aria-label={m.table_log()}>
    <LogPanel log={room.log} view={room.view} actions={seated} />
    {#if seated && !room.as && !room.view.room.practice}<Lazy load={seatCode.composer} />{/if}
  </aside>
</div>

<style>
  .table {
    display: flex;
    flex-direction: column;
    padding: 0 var(--space-2) var(--space-2);
  }

  .skip {
    position: fixed;
    z-index: var(--layer-menu);

    &:not(:focus) {
      translate: 0 -200%;
    }
  }

  main,
  .left {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    min-height: 0;
  }

  nav {
    display: flex;

    .tab {
      padding-inline: var(--space-1);
    }
  }

  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .cast,
  .gm {
    padding: var(--space-3);
  }

  @media (width < 64rem) {
    aside:not(.open) {
      display: none;
    }

    .top {
      display: contents;
    }

    .log {
      height: 70dvh;
    }
  }

  @media (width >= 64rem) {
    .table {
      --cast-width: clamp(13.5rem, 17.5vw, 19rem);
      display: grid;
      grid-template:
        'top top top' auto
        'left main sheet' fit-content(52%)
        'left main log' minmax(0, 1fr)
        / var(--cast-width) minmax(0, 1fr) clamp(16rem, 22vw, 25rem);
      column-gap: var(--space-2);
      height: calc(100dvh - var(--banner, 0rem));
      min-height: 38rem;
    }

    .watching {
      grid-template:
        'top top' auto
        'main left' fit-content(48%)
        'main log' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(16rem, 22vw, 25rem);

      .left {
        margin-bottom: var(--space-2);
      }
    }

    .top {
      grid-area: top;
    }

    main {
      grid-area: main;
      overflow-y: auto;
    }

    nav {
      display: none;
    }

    .left {
      grid-area: left;
    }

    .cast {
      flex: 1;
      overflow-y: auto;
    }

    .gm {
      overflow-y: auto;
      max-height: 55%;
    }

    .sheet {
      grid-area: sheet;
      margin-bottom: var(--space-2);
    }

    .log {
      grid-area: log;
    }
  }
</style>

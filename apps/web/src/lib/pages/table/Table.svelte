<!-- @component The table's shell. What only the seated use is fetched only for them. -->
<script lang="ts">
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import { m } from '@plot-armor/messages';
  import { isDialogue } from '@plot-armor/referee';
  import { MediaQuery } from 'svelte/reactivity';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import Curtain from '$lib/show/audience/Curtain.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import Reveals from '$lib/table/handouts/Reveals.svelte';
  import LogPanel from '$lib/table/log/LogPanel.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ConnectionBar from './ConnectionBar.svelte';
  import Header from './Header.svelte';
  import { seatCode } from './table-code';
  import TabTitle from './TabTitle.svelte';

  type Sheet = 'script' | 'log';

  const room = getRoom();
  const game = getGame();
  const seated = $derived(room.you !== null);
  /** On a narrow screen, the column that has slid over the stage. */
  let sheet = $state<Sheet | null>(null);
  /** How many lines have come that only the log shows, since it was last open. */
  let unread = $state(0);
  const wide = new MediaQuery('min-width: 64rem');
  /** A narrow screen draws no log until it is first asked for. */
  let isLogDrawn = $state(wide.current);
  $effect.pre(() => {
    if (wide.current || sheet === 'log') isLogDrawn = true;
  });

  function slide(to: Sheet | null): void {
    sheet = to;
    if (to === 'log') unread = 0;
  }

  // Whoever says something or rolls is shown the place where it lands.
  $effect(() =>
    room.feed.on((event) => {
      const onlyInLog = event.type === 'dice.rolled' || (event.type === 'chat.sent' && !isDialogue(event));
      if (onlyInLog && event.by === room.you) slide('log');
      else if (onlyInLog && sheet !== 'log') unread++;
      else if (event.type === 'roll.made' && room.mine.some(({ id }) => id === event.characterId))
        slide(null);
    }),
  );
</script>

<svelte:window
  onkeydown={({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented && slide(null)}
/>

{#snippet toggle(to: Sheet, label: string)}
  <span class="toggle">
    <Button
      variant={sheet === to ? 'primary' : 'ghost'}
      size="sm"
      {label}
      aria-expanded={sheet === to}
      onclick={() => slide(sheet === to ? null : to)}
    >
      {#if to === 'script'}<NotebookText size={20} />{:else}<MessagesSquare size={20} />{/if}
      {#if to === 'log' && unread > 0}<b>{unread}</b>{/if}
    </Button>
  </span>
{/snippet}

<TabTitle />
<Reveals />

<div class={['table', { directed: room.isGm }]}>
  {#if seated}
    <button class="button gold skip" onclick={() => document.getElementById('your-move')?.focus()}>
      {m.table_skip()}
    </button>
  {/if}
  <div class="top">
    <Header>
      {#snippet script()}{@render toggle('script', m.prep_sheet())}{/snippet}
      {#snippet log()}
        {@render toggle('log', unread > 0 ? m.box_log_unread({ count: unread }) : m.table_log_label())}
      {/snippet}
    </Header>
    <ConnectionBar />
    {#if seated}<Lazy load={() => import('$lib/table/safety/XCardBanner.svelte')} />{/if}
  </div>

  {#if room.isGm}
    <aside class={['panel script', { open: sheet === 'script' }]} aria-label={m.prep_sheet()}>
      <Lazy load={() => import('$lib/play/prep/RunSheet.svelte')} props={{ ongo: () => slide(null) }} />
    </aside>
  {/if}

  {#if !seated && room.view.curtain}
    <main class="curtained"><Curtain title={room.view.room.title} /></main>
  {:else}
    <main>
      <div class="show">
        <Stage feed={room.feed} roomId={room.id} room={seated ? room : undefined} />
      </div>
      <div class="under">
        {#if seated}<LazyPart load={seatCode.move} loadParts={game.loadMove} />{:else}<Lazy
            load={() => import('$lib/show/audience/Gallery.svelte')}
          />{/if}
      </div>
    </main>

    <aside class={['panel log', { open: sheet === 'log' }]} aria-label={m.table_log_label()}>
      {#if isLogDrawn}<LogPanel log={room.log} view={room.view} actions={seated} />{/if}
    </aside>
  {/if}
</div>

<style>
  .table {
    display: grid;
    grid-template: 'top' auto 'show' minmax(8rem, 1fr) 'under' auto / minmax(0, 1fr);
    overflow-x: clip;
    height: calc(100dvh - var(--banner, 0rem));
    padding: 0 var(--space-1) var(--space-1);
  }

  .skip {
    position: fixed;
    z-index: var(--layer-menu);

    &:not(:focus) {
      translate: 0 -200%;
    }
  }

  .top {
    grid-area: top;
  }

  main {
    display: contents;
  }

  .curtained {
    display: flex;
    grid-area: show / 1 / under / -1;
  }

  /* A stage with too little room scrolls. The reversed column holds it at its foot, where the dialogue is. */
  .show {
    display: flex;
    flex-direction: column-reverse;
    grid-area: show;
    overflow-y: auto;
  }

  .under {
    display: grid;
    grid-area: under;
    grid-template-columns: minmax(0, 1fr);
    margin-top: var(--space-1);
  }

  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .toggle b {
    position: absolute;
    top: 0.25rem;
    right: 0;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--text-xs);
    line-height: 1.1rem;
  }

  /* The columns are sheets that slide over the stage, and leave the box in reach. */
  @media (width < 64rem) {
    aside {
      z-index: 2;
      grid-area: show;
      transition:
        transform 250ms var(--ease-out),
        visibility 250ms;

      &:not(.open) {
        transform: translateX(var(--away, 105%));
        visibility: hidden;
      }
    }

    .script {
      --away: -105%;
    }
  }

  @media (width >= 64rem) {
    .table {
      --column: clamp(15rem, 22vw, 25rem);
      grid-template-areas: 'top top' 'show log' 'under log';
      grid-template-columns: minmax(0, 1fr) var(--column);
      column-gap: var(--space-2);
      padding: 0 var(--space-2) var(--space-2);
    }

    .directed {
      --column: clamp(14rem, 20vw, 24rem);
      grid-template-areas: 'top top top' 'script show log' 'script under log';
      grid-template-columns: var(--column) minmax(0, 1fr) var(--column);
    }

    .script {
      grid-area: script;
    }

    .log {
      grid-area: log;
    }

    .toggle {
      display: none;
    }
  }
</style>

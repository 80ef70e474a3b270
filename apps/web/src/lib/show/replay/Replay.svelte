<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Dices from '@lucide/svelte/icons/dices';
  import { episodeTitle, m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { tracingSwings } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { fromFragment } from '$lib/room/fragment';
  import { getGame } from '$lib/room/game';
  import { sliced } from '$lib/room/sliced.svelte';
  import { watchKeyOf } from '$lib/room/watch-key';
  import Logo from '$lib/ui/art/Logo.svelte';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import type { Recording } from '$lib/show/history/read';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import LogPanel from '$lib/table/log/LogPanel.svelte';
  import SoundSwitch from '$lib/show/stage/drama/SoundSwitch.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import Chapters from './Chapters.svelte';
  import Controls from './Controls.svelte';
  import { Player } from './player.svelte';
  import Share from './Share.svelte';
  import { shortName } from './short-name';
  import { cutting } from './steps';

  let { visitor, replayLog, episode }: Recording & { visitor: Visitor } = $props();

  const game = getGame();
  const { key, view } = $derived(visitor);
  const [first] = $derived(replayLog.events);
  const name = $derived(
    episode
      ? episodeTitle(view.room.ruleset, episode)
      : first?.type === 'duel.started'
        ? shortName(replayLog.start, first)
        : '',
  );
  const title = $derived(m.show_replay_of({ duel: name }));
  const steps = sliced(() => cutting(replayLog, game));
  const swings = sliced(() =>
    tracingSwings(replayLog.start, view.settings.winChance && !episode ? replayLog.events : []),
  );
  let player = $state.raw<Player>();

  $effect(() => {
    const { value } = steps;
    if (!value) return;
    return untrack(() => {
      const made = (player = new Player(value));
      // A shared moment's link names its line, where the replay then waits.
      const at = Number(fromFragment('at'));
      const moment = at ? value.findIndex(({ events }) => events.some(({ seq }) => seq >= at)) : -1;
      if (moment >= 0) made.seek(moment, value[moment]?.duelId);
      else if (!prefersReducedMotion.current) made.play();
      return () => made.pause();
    });
  });
</script>

<svelte:head><title>{title} · {view.room.title}</title></svelte:head>

{#if player}
  <div class="replay">
    <header class="row">
      <a class="home" href="/" title={m.table_go_home()}><Logo markOnly /></a>
      <h1 class="display">{title}</h1>
      {#if visitor.tableUrl}
        <a class="button ghost sm" href={visitor.tableUrl}><ArrowLeft size={16} />{m.show_back()}</a>
      {/if}
      {#if !visitor.shared}
        <a
          class="button ghost sm dice"
          aria-label={m.show_dice()}
          href={links.dice('', key.roomId, watchKeyOf(visitor))}
        >
          <Dices size={16} /><span>{m.show_dice()}</span>
        </a>
      {/if}
      <SoundSwitch />
      <LanguageSwitch />
    </header>
    <main>
      <Stage feed={player.feed} roomId={key.roomId} />
      <Controls {player} swings={swings.value ?? []} />
    </main>
    <aside class="panel" aria-label={m.table_log()}>
      {#if episode}<Chapters {player} />{/if}
      <LogPanel log={player.log} view={player.feed.view} />
      <Share {visitor} {replayLog} {episode} />
    </aside>
  </div>
{:else}
  <Notice title={m.show_loading()} />
{/if}

<style>
  .replay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .home,
  h1 {
    font-size: clamp(1.25rem, 2vw, 1.5rem);
    line-height: 1.1;
  }

  h1 {
    flex: 1 1 16rem;
  }

  main,
  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  main {
    gap: var(--space-2);
  }

  @media (width < 30rem) {
    header {
      gap: var(--space-1);
    }

    .dice span {
      display: none;
    }
  }

  @media (width < 64rem) {
    main {
      height: min(36rem, 85dvh);
    }

    aside {
      height: 90dvh;
    }
  }

  @media (width >= 64rem) {
    .replay {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 26vw, 28rem);
      height: 100dvh;
      min-height: 38rem;
    }

    header {
      grid-column: 1 / -1;
    }
  }
</style>

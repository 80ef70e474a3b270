<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { m } from '@plot-armor/messages';
  import { swingsOf, type Reel } from '@plot-armor/referee';
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { getGame } from '$lib/room/game';
  import Logo from '$lib/ui/art/Logo.svelte';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import LogPanel from '$lib/table/log/LogPanel.svelte';
  import SoundSwitch from '$lib/show/stage/drama/SoundSwitch.svelte';
  import Stage from '$lib/show/stage/Stage.svelte';
  import Controls from './Controls.svelte';
  import { Player } from './player.svelte';
  import Share from './Share.svelte';

  let { visitor, reel, seq }: { visitor: Visitor; reel: Reel; seq: number } = $props();

  const player = untrack(() => new Player(reel, getGame().replay));
  const { duel, characters, settings, room } = player.feed.view;
  const [challenger = '', defender = ''] = duel?.duelists.map((id) => characters[id]?.name) ?? [];
  const title = $derived(m.show_replay_of({ duel: m.show_versus({ challenger, defender }) }));
  const swings = $derived(settings.winChance ? swingsOf(reel.start, reel.events) : []);

  onMount(() => {
    if (!prefersReducedMotion.current) player.play();
    return () => player.pause();
  });
</script>

<svelte:head><title>{title} · {room.title}</title></svelte:head>

<div class="replay">
  <header class="row">
    <a class="home" href="/" title={m.table_go_home()}><Logo markOnly /></a>
    <h1 class="display">{title}</h1>
    <a class="button ghost sm" href={visitor.tableUrl}><ArrowLeft size={16} />{m.show_back()}</a>
    <SoundSwitch />
    <LanguageSwitch />
  </header>
  <main>
    <Stage feed={player.feed} roomId={visitor.key.roomId} />
    <Controls {player} {swings} />
  </main>
  <aside class="panel" aria-label={m.table_log()}>
    <LogPanel log={player.log} view={player.feed.view} />
    <Share {visitor} {seq} />
  </aside>
</div>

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

  @media (width < 64rem) {
    aside {
      height: 70dvh;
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

    main {
      overflow-y: auto;
    }
  }
</style>

<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { m, periodName } from '@plot-armor/messages';
  import { creditsOnStage, spans } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import Faces from '$lib/play/cast/Faces.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import HistoryButton from '$lib/show/history/HistoryButton.svelte';
  import RulesButton from '$lib/show/rulebook/RulesButton.svelte';
  import SoundSwitch from '$lib/show/stage/drama/SoundSwitch.svelte';
  import ExportButton from '$lib/table/files/ExportButton.svelte';
  import HandoutsButton from '$lib/table/handouts/HandoutsButton.svelte';
  import Logo from '$lib/ui/art/Logo.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { seatCode } from './table-code';

  /** `script` and `log` are the buttons that slide those in on a narrow screen. */
  let { script, log }: { script: Snippet; log: Snippet } = $props();

  const room = getRoom();
  const { CastTools, loadGm } = getGame();
  const { title, ruleset, practice } = $derived(room.view.room);
  const when = $derived.by(() => {
    const { credits, time } = room.view;
    if (credits && creditsOnStage(room.view))
      return (['story', 'episode'] as const).map((span) => periodName(ruleset, span, credits[span]));
    return spans.map((span) => periodName(ruleset, span, time[span].number)).reverse();
  });
  const { spectators } = $derived(room.presence);
  const hasMenu = $derived(room.you !== null && !room.as);
</script>

<header>
  {#if hasMenu}<span class="logo" aria-hidden="true"><Logo markOnly /></span>
  {:else}<a class="logo" href="/" title={m.table_go_home()}><Logo markOnly /></a>{/if}
  <div class="title">
    <h1 class="display truncate">{title}</h1>
    <p class="eyebrow">
      <span class="truncate when">{when.join(' · ')}</span>
      {#if spectators > 0}
        {const watching = $derived(m.table_watching({ count: spectators }))}
        <span class="watching" role="img" aria-label={watching} title={watching}>
          <Eye size={14} />{spectators}
        </span>
      {/if}
    </p>
  </div>
  {#if room.isDirector || !hasMenu}
    <div class="tools">
      {#if room.isGm}{@render script()}{/if}
      {#if room.isDirector}<LazyPart load={() => import('./GmTools.svelte')} loadParts={loadGm} />{/if}
      {#if !hasMenu}
        <HistoryButton /><RulesButton /><SoundSwitch /><LanguageSwitch />
        {#if !room.as}<ExportButton />{/if}
      {/if}
    </div>
  {/if}
  {#if CastTools && !practice}<div class="game"><CastTools /></div>{/if}
  <Faces />
  {#if !room.isGm}<HandoutsButton />{/if}
  {#if room.you && !practice}<div class="safety"><Lazy load={seatCode.safety} /></div>{/if}
  {@render log()}
  {#if hasMenu}<Lazy load={seatCode.menu} />{/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 3rem;
  }

  .logo {
    font-size: 1.5rem;
    line-height: 1;
  }

  .title {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
  }

  h1 {
    font-size: var(--text-lg);
    line-height: 1.2;
  }

  p,
  .watching,
  .tools {
    display: flex;
    align-items: center;
  }

  p {
    gap: var(--space-2);
    font-size: var(--text-xs);
    letter-spacing: 0.06em;
  }

  .watching {
    gap: 2px;
    white-space: nowrap;
  }

  @media (width < 64rem) {
    header {
      flex-wrap: wrap;
      gap: 0;
      min-height: 0;
    }

    header :global(.button.button) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }

    /* The cast's list has the game's own buttons too. */
    .game,
    span.logo {
      display: none;
    }

    a {
      padding: 0.625rem var(--space-2) 0.625rem 0;
    }

    .tools {
      flex: 1 1 100%;
      justify-content: space-between;
      order: 1;

      :global(.secondary::before) {
        inset-block: 5px;
      }
    }
  }

  @media (width < 30rem) {
    /* Only half of it would fit, and the stage's title has the episode and the scene. */
    .when {
      display: none;
    }

    .safety :global(.button.button) {
      flex-direction: column;
      gap: 0;
      padding: 0;
      font-size: var(--text-xs);
      letter-spacing: 0;
    }
  }

  /* A phone's keyboard is up, and the dialogue needs the room. */
  @media (width < 64rem) and (height < 32rem) {
    :global(.table:has(textarea:focus)) .tools {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { m, periodName } from '@plot-armor/messages';
  import { spans } from '@plot-armor/referee';
  import Logo from '$lib/ui/art/Logo.svelte';
  import ExportButton from '$lib/table/files/ExportButton.svelte';
  import HandoutsButton from '$lib/table/handouts/HandoutsButton.svelte';
  import HistoryButton from '$lib/show/history/HistoryButton.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import { getRoom } from '$lib/room/context';
  import RulesButton from '$lib/show/rulebook/RulesButton.svelte';
  import SoundSwitch from '$lib/show/stage/drama/SoundSwitch.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Presence from './Presence.svelte';
  import { seatCode } from './seat-code';

  const room = getRoom();
  const when = $derived(
    spans.map((span) => periodName(room.view.room.ruleset, span, room.view.time[span].number)).reverse(),
  );
</script>

<header>
  <a href="/" title={m.table_go_home()}><Logo markOnly /></a>
  <div class="title">
    <h1 class="display truncate">{room.view.room.title}</h1>
    <p class="eyebrow truncate">{when.join(' · ')}</p>
  </div>
  <!-- On a phone these stay beside the title, and the rest take the second row. -->
  <div class="aids">
    <HistoryButton />
    <RulesButton />
    <SoundSwitch />
  </div>
  <div class="tools">
    {#if !room.view.room.practice}<Presence />{/if}
    {#if room.isHost}<Lazy
        load={() => import('$lib/table/seats/InviteButton.svelte')}
        props={{ size: 'sm' }}
      />{/if}
    {#if !room.isGm}<HandoutsButton />{/if}
    {#if room.you && !room.view.room.practice}<Lazy load={seatCode.safety} />{/if}
    <LanguageSwitch />
    {#if room.you && !room.as}<Lazy load={seatCode.menu} />{/if}
    {#if !room.you && !room.as}<ExportButton />{/if}
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 3rem;
    padding-block: var(--space-1);
  }

  a {
    font-size: 1.5rem;
    line-height: 1;
  }

  .title {
    display: flex;
    flex: 1 1 12rem;
    align-items: baseline;
    gap: var(--space-3);
    min-width: 0;
  }

  h1 {
    padding-right: 0.1em;
    font-size: 1.5rem;
    line-height: 1.25;
  }

  p {
    flex: none;
  }

  .aids,
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  @media (width < 64rem) {
    header {
      padding-block: 0;
    }

    a {
      padding-block: 0.625rem;
    }

    header :global(:is(.button.button, button[popovertarget])) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }

  @media (width < 40rem) {
    .aids {
      gap: 0;
    }

    .title {
      flex-basis: 8rem;
      flex-direction: column;
      align-items: stretch;
      gap: 0;
    }

    h1 {
      font-size: var(--text-lg);
    }

    p {
      font-size: var(--text-xs);
      letter-spacing: 0.02em;
    }

    .tools {
      flex: 1 1 100%;
      justify-content: end;
      gap: 0;

      :global(.button.sm) {
        padding-inline: 0.45em;
        letter-spacing: 0;
      }
    }
  }
</style>

<script lang="ts">
  import { gameName, m } from '@plot-armor/messages';
  import type { Ruleset } from '@plot-armor/referee';
  import Credits from '$lib/pages/home/Credits.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Cover from './Cover.svelte';
  import Note from './Note.svelte';
  import type { Rulebook } from '$lib/room/game';
  import RulesLinks from '$lib/show/rulebook/RulesLinks.svelte';
  import RulesPart from './RulesPart.svelte';
  import { voice } from '$lib/show/rulebook/voice';

  let { ruleset, rulebook }: { ruleset: Ruleset; rulebook: () => Rulebook } = $props();

  const { lede, cover, parts } = $derived(rulebook());
</script>

<Page title={m.rules_title({ game: gameName(ruleset) })}>
  <div class="hero">
    <div class="stack">
      <p class="eyebrow">{m.rules_eyebrow()}</p>
      <h1 class="display">{gameName(ruleset)}</h1>
      <p class="lede">{lede}</p>
      <RulesLinks current={ruleset} tvEdit={voice.tvEdit} />
    </div>
    <Cover {ruleset} dice={cover} />
  </div>
  <div class="book">
    <div class="guide panel stack">
      <nav class="stack" aria-label={m.rules_contents()}>
        <p class="eyebrow">{m.rules_contents()}</p>
        <ol class="plain-list">
          {#each parts as { anchor, title } (anchor)}<li><a href="#{anchor}">{title}</a></li>{/each}
        </ol>
      </nav>
      <Note kind="ruling" text={m.rules_ruling_key()} />
      <Note kind="house" text={m.rules_house_key()} />
    </div>
    <div class="parts stack">
      {#each parts as part (ruleset + part.anchor)}<RulesPart {part} />{/each}
    </div>
  </div>
  {#snippet footer()}<Credits />{/snippet}
</Page>

<style>
  .hero,
  .book {
    display: grid;
    gap: var(--space-5);
    width: min(100%, 64rem);
    margin-inline: auto;
  }

  h1 {
    font-size: clamp(2.25rem, 5.2vw, 4rem);
  }

  .lede {
    font-size: 1.125rem;
  }

  .guide {
    padding: var(--space-4);
  }

  .parts {
    gap: var(--space-5);
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    font: 700 var(--text-lg) / 1.5 var(--font-display);
  }

  a:not(:hover) {
    text-decoration: none;
  }

  @media (width >= 56rem) {
    .hero {
      grid-template-columns: minmax(0, 1fr) 18rem;
      align-items: center;
    }

    .book {
      grid-template-columns: 15rem minmax(0, 1fr);
      align-items: start;
    }

    .guide {
      position: sticky;
      top: var(--space-4);
    }

    ol {
      flex-direction: column;
      margin-bottom: var(--space-3);
    }
  }
</style>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { games } from '$lib/games/registry';
  import Credits from '$lib/pages/home/Credits.svelte';
  import Exchange from '$lib/pages/home/Exchange.svelte';
  import NewTable from '$lib/pages/home/NewTable.svelte';
  import Pitch from '$lib/pages/home/Pitch.svelte';
  import Showpiece from '$lib/pages/home/Showpiece.svelte';
  import YourTables from '$lib/pages/home/YourTables.svelte';
  import PracticeButton from '$lib/play/practice/PracticeButton.svelte';
  import RulesLinks from '$lib/show/rulebook/RulesLinks.svelte';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page>
  <YourTables />
  <div class="hero">
    <div class="stack">
      <h1 class="display">{m.home_headline()} <span>{m.home_headline_end()}</span></h1>
      <p>{m.home_lede()}</p>
      <div class="stack show"><Showpiece /><Exchange /></div>
      <PracticeButton about={(ruleset) => games[ruleset].blurb()} />
    </div>
    <NewTable />
  </div>
  <Pitch />
  <RulesLinks />
  {#snippet footer()}<Credits />{/snippet}
</Page>

<style>
  .hero {
    display: grid;
    align-items: center;
    gap: var(--space-6) 4rem;
  }

  .stack {
    gap: var(--space-3);
  }

  .show {
    gap: var(--space-2);
    max-width: 34rem;
    margin-block: var(--space-2);
  }

  h1 {
    font-size: clamp(2.125rem, 5.2vw, 3.5rem);
  }

  span {
    display: block;
    color: var(--gold);
  }

  p {
    max-width: 38rem;
    font-size: 1.125rem;
  }

  @media (width >= 56rem) {
    .hero {
      grid-template-columns: minmax(0, 1fr) 26rem;
    }
  }
</style>

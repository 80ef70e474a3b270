<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { m, reportText } from '@plot-armor/messages';
  import { checkDice, checkedTypes, tally } from '@plot-armor/referee';
  import { readEvents } from '$lib/room/read-events';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import Fetched from '$lib/room/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import FaceChart from './FaceChart.svelte';
  import SeriesCard from './SeriesCard.svelte';

  let { visitor }: { visitor: Visitor } = $props();

  const { view } = $derived(visitor);
</script>

<Page title={m.show_dice()}>
  <div class="stack">
    <div class="row top">
      <hgroup>
        <p class="eyebrow">{view.room.title}</p>
        <h1 class="display">{m.show_dice()}</h1>
      </hgroup>
      <a class="button sm" href={visitor.tableUrl}><ArrowLeft size={16} />{m.show_back()}</a>
    </div>
    <p class="lede">{m.show_dice_lede()}</p>
    <Fetched load={() => readEvents(visitor, checkedTypes)}>
      {#snippet children(log)}
        {const report = $derived(checkDice(view.room.ruleset, log))}
        {const failed = $derived(report.series.some(({ verdict }) => verdict === 'failed'))}
        <p class={['panel verdict', { failed, checked: !failed && tally(report).checked > 0 }]} role="status">
          {reportText(report)}
        </p>
        <div class="columns">
          <section class="panel stack">
            <h2>{m.show_dice_faces()}</h2>
            <FaceChart faces={report.faces} />
          </section>
          <section class="panel stack">
            <h2>{m.show_dice_episodes()}</h2>
            <ol class="plain-list stack">
              {#each report.series.toReversed() as series, index (index)}<SeriesCard {series} {view} />{/each}
            </ol>
          </section>
        </div>
      {/snippet}
    </Fetched>
    <div class="columns">
      <section class="panel stack">
        <h2>{m.show_dice_proves()}</h2>
        <p>{m.show_dice_proves_text()}</p>
      </section>
      <section class="panel stack">
        <h2>{m.show_dice_limits()}</h2>
        <p>{m.show_dice_limits_text()}</p>
      </section>
    </div>
  </div>
</Page>

<style>
  .top {
    justify-content: space-between;
  }

  h1 {
    font-size: 2.75rem;
  }

  .lede {
    max-width: 52rem;
  }

  .panel {
    padding: var(--space-4);
  }

  .verdict {
    border-left: 4px solid;
    font: 700 1.5rem / 1.2 var(--font-display);
  }

  .checked {
    color: var(--success);
  }

  .failed {
    color: var(--danger);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-3);
  }
</style>

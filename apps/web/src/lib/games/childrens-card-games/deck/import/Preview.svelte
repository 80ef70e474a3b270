<script lang="ts">
  import { listText, m } from '@plot-armor/messages';
  import type { DeckList, RowFault } from '@plot-armor/protocol/deck-list';
  import { cardKey } from '@plot-armor/referee';
  import PreviewRow from './PreviewRow.svelte';

  interface Props {
    list: DeckList;
    faults: RowFault[][];
    allowance: number | null;
  }

  let { list = $bindable(), faults, allowance }: Props = $props();

  const names = $derived(new Set(list.rows.map(({ name }) => cardKey(name))).size);
  const copies = $derived(list.rows.reduce((sum, row) => sum + (Number(row.copies) || 0), 0));
  let rows = $state<HTMLElement>();

  export function showFirstFault(): void {
    rows?.querySelector<HTMLElement>('[aria-invalid="true"], [data-doubt] button')?.focus();
  }
</script>

<p>{m.files_deck_summary({ names, copies })}</p>
<ul class="plain-list muted small">
  {#if list.headless}<li>{m.files_deck_headless()}</li>{/if}
  {#if list.ignoredColumns.length > 0}
    <li class="prose">{m.files_deck_ignored({ columns: listText(list.ignoredColumns, {}) })}</li>
  {/if}
  {#each list.skipped as skipped (skipped)}<li class="truncate">
      {m.files_deck_skipped(skipped)}
    </li>{/each}
</ul>
<div class="stack" bind:this={rows}>
  {#each list.rows as row, index (row)}
    <PreviewRow
      bind:row={list.rows[index]!}
      faults={faults[index] ?? []}
      {allowance}
      remove={() => list.rows.splice(index, 1)}
    />
  {/each}
</div>

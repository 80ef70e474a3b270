<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { DeckList, Role, RowFault } from '@plot-armor/protocol/deck-list';
  import { cardKey } from '@plot-armor/referee';
  import Columns from './Columns.svelte';
  import PreviewRow from './PreviewRow.svelte';

  interface Props {
    list: DeckList;
    faults: RowFault[][];
    allowance: number | null;
    choose: (roles: Role[]) => void;
  }

  let { list = $bindable(), faults, allowance, choose }: Props = $props();

  const names = $derived(new Set(list.rows.map(({ name }) => cardKey(name))).size);
  const copies = $derived(list.rows.reduce((sum, row) => sum + (Number(row.copies) || 0), 0));
  let rows = $state<HTMLElement>();

  export function showFirstFault(): void {
    rows?.querySelector<HTMLElement>('[data-question], [aria-invalid="true"], [data-doubt] button')?.focus();
  }
</script>

<p>{m.files_deck_summary({ names, copies })}</p>
<ul class="plain-list muted small">
  {#each list.skipped as skipped (skipped)}<li class="truncate">
      {m.files_deck_skipped(skipped)}
    </li>{/each}
</ul>
<div class="stack" bind:this={rows}>
  {#if list.layout}<Columns bind:layout={list.layout} {choose} />{/if}
  {#each list.rows as row, index (row)}
    <PreviewRow
      bind:row={list.rows[index]!}
      faults={faults[index] ?? []}
      {allowance}
      remove={() => list.rows.splice(index, 1)}
    />
  {/each}
</div>

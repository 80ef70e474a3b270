<!-- @component One line of a deck list, with each fault beside the field that mends it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { cardKindName, faultText, m } from '@plot-armor/messages';
  import { nameDoubt, type DeckRow, type RowFault } from '@plot-armor/protocol/deck-list';
  import { cardKinds, MOST_COPIES } from '@plot-armor/referee';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  interface Props {
    row: DeckRow;
    faults: RowFault[];
    allowance: number | null;
    remove: () => void;
  }

  let { row = $bindable(), faults, allowance, remove }: Props = $props();

  const kinds = $derived([
    { value: null, label: m.files_deck_choose_kind(), disabled: true },
    ...cardKinds.map((value) => ({ value, label: cardKindName(value) })),
  ]);
  let box = $state<HTMLElement>();

  function error(field: string): string | undefined {
    const fault = faults.find(({ path }) => path === field);
    if (!fault) return undefined;
    if (fault.code === 'over_allowance') return m.files_deck_over_allowance({ allowance: allowance ?? 0 });
    if (field === 'kind')
      return row.strangeKind ? m.files_deck_strange_kind({ kind: row.strangeKind }) : m.files_deck_no_kind();
    const breaksRule = fault.code === 'too_many_copies' || fault.code === 'deck_full';
    return field === 'copies' && !breaksRule
      ? m.files_deck_bad_copies({ most: MOST_COPIES })
      : faultText(fault);
  }

  function settle(changes: Partial<DeckRow> = {}): void {
    const doubt = row.doubt?.about === 'count' ? nameDoubt(changes.name ?? row.name) : undefined;
    Object.assign(row, changes, { doubt });
    box?.querySelector('input')?.focus();
  }
</script>

<div
  class={['line', { faulty: faults.length > 0 || row.doubt }]}
  role="group"
  aria-label={m.files_deck_line(row)}
  bind:this={box}
>
  <b class="eyebrow">{m.files_deck_line(row)}</b>
  <div class="fields">
    <div class="name">
      <TextField label={m.files_column_name()} error={error('name')} bind:value={row.name} />
    </div>
    <Select label={m.files_column_kind()} options={kinds} error={error('kind')} bind:value={row.kind} />
    <TextField
      label={m.files_column_copies()}
      inputmode="numeric"
      error={error('copies')}
      bind:value={row.copies}
    />
    <div class="words stack">
      <TextArea label={m.files_column_text()} rows={1} error={error('text')} bind:value={row.text} />
      {#if row.kind === 'trap' || row.trigger}
        <TextArea
          label={m.files_column_trigger()}
          rows={1}
          error={error('trigger')}
          bind:value={row.trigger}
        />
      {/if}
    </div>
  </div>
  <Button variant="ghost" size="sm" label={m.files_deck_remove(row)} onclick={remove}><X size={16} /></Button>
  {#if row.doubt}
    {const doubt = $derived(row.doubt)}
    <div class="doubt row" data-doubt>
      {#if doubt.about === 'count'}
        <p class="prose">{m.files_deck_doubt_count(row)}</p>
        <Button size="sm" onclick={() => settle()}>{m.files_deck_is_name()}</Button>
        <Button size="sm" onclick={() => settle({ name: doubt.name, copies: doubt.copies })}>
          {m.files_deck_is_count(doubt)}
        </Button>
      {:else if doubt.about === 'text'}
        <p class="prose">{m.files_deck_doubt_text(doubt)}</p>
        <Button size="sm" onclick={() => settle()}>{m.files_deck_is_name()}</Button>
        <Button
          size="sm"
          onclick={() => settle({ name: doubt.name, text: `${doubt.text}\n${row.text}`.trim() })}
        >
          {m.files_deck_is_text()}
        </Button>
      {:else if doubt.about === 'heading'}
        <p class="prose">{m.files_deck_doubt_heading(row)}</p>
        <Button size="sm" onclick={() => settle()}>{m.files_deck_is_card()}</Button>
        <Button size="sm" onclick={remove}>{m.files_deck_is_heading()}</Button>
      {:else}
        <p class="prose">
          {#if doubt.about === 'cells'}{m.files_deck_doubt_cells(doubt)}
          {:else if doubt.about === 'several'}{m.files_deck_doubt_several()}
          {:else}{m.files_deck_doubt_above()}{/if}
        </p>
        <Button size="sm" onclick={() => settle()}>{m.files_deck_cells_fine()}</Button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template: 'line fields remove' / 3.75rem minmax(0, 1fr) auto;
    align-items: start;
    gap: 0 var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--line-strong);
    background: var(--raised);

    &.faulty {
      border-color: var(--danger);
    }
  }

  .fields {
    display: grid;
    grid-area: fields;
    grid-template-columns: minmax(0, 3fr) 8.5rem 8rem minmax(0, 4fr);
    align-items: start;
    gap: var(--space-2);
  }

  .doubt {
    grid-column: 2 / -1;
    margin-top: var(--space-2);
    color: var(--gold);
  }

  @media (width < 50rem) {
    .line {
      grid-template: 'line remove' 'fields fields' / minmax(0, 1fr) auto;
      align-items: center;
    }

    .fields {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .name,
    .words,
    .doubt {
      grid-column: 1 / -1;
    }
  }
</style>

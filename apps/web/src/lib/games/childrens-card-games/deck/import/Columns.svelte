<!-- @component What each column of a list was taken for, to be changed. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { columns, type Layout, type Role } from '@plot-armor/protocol/deck-list';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { deckWords } from './words';

  let { layout = $bindable(), choose }: { layout: Layout; choose: (roles: Role[]) => void } = $props();

  const words = $derived({ ...deckWords(), list: m.files_column_list() });
  const roles = $derived(layout.columns.map(({ role }) => role));
  const options = $derived([
    ...(layout.sideBySide ? (['list', 'copies'] as const) : columns).map((value) => ({
      value,
      label: words[value],
    })),
    { value: null, label: m.files_column_none() },
  ]);
  let box = $state<HTMLElement>();

  /** A field has one column, so the column that had it is now left out. */
  function change(place: number, role: Role): void {
    const freed = roles.map((each) => (each === role && !layout.sideBySide ? null : each));
    freed[place] = role;
    choose(freed);
  }

  function confirm(): void {
    layout.question = undefined;
    box?.querySelector('select')?.focus();
  }
</script>

<fieldset class="stack" bind:this={box}>
  <legend class="eyebrow">{m.files_deck_columns()}</legend>
  <p class="muted small">{m.files_deck_columns_hint()}</p>
  <div class="columns">
    {#each layout.columns as { header, samples, role }, place (place)}
      {#if header || samples.length > 0}
        <div>
          <Select
            label={header || m.files_deck_column({ number: place + 1 })}
            {options}
            bind:value={() => role, (chosen) => change(place, chosen)}
          />
          <p class="muted small truncate">{samples.join(' · ')}</p>
        </div>
      {/if}
    {/each}
  </div>
  {#if layout.question}
    <div class="question row" data-question tabindex="-1">
      <p role="alert">{m.files_deck_which_column({ field: words[layout.question] })}</p>
      {#if roles.includes('name')}
        <Button size="sm" onclick={confirm}>{m.files_deck_columns_right()}</Button>
      {/if}
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    gap: var(--space-2);
  }

  legend {
    padding: 0;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--space-2);

    :global(label) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .question {
    color: var(--gold);
  }
</style>

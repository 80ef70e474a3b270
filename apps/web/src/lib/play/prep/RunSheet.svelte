<!-- @component The GM's run sheet and notes. Both fold away into one line. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import { m } from '@plot-armor/messages';
  import { limits, runSheetOf } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import PrivateNotes from '$lib/table/gm/PrivateNotes.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import { recall, remember } from '$lib/ui/storage';
  import { formKinds, type FormKind } from './item-form';
  import ItemDialog from './ItemDialog.svelte';
  import Items from './Items.svelte';
  import { formName } from './words';

  /** It has a tab to itself, so it has no need to start folded. */
  let { alone = false }: { alone?: boolean } = $props();

  const room = getRoom();
  const items = $derived(runSheetOf(room.view));
  const count = $derived(items.length);
  const done = $derived(items.filter((item) => item.done).length);
  const notesKey = `${room.id}:notes-shown`;
  let notesShown = $state(recall<boolean>(notesKey) ?? false);
  let unfolded = $state<boolean>();
  const shown = $derived(unfolded ?? (alone || count > 0));
  let adding = $state<FormKind | null>(null);

  $effect(() => remember(notesKey, notesShown || undefined));

  function add(kind: FormKind): void {
    adding = kind;
    unfolded = undefined;
  }
</script>

<div class="head">
  <h2>
    <button type="button" class="eyebrow" aria-expanded={shown} onclick={() => (unfolded = !shown)}>
      <ChevronRight size={16} />{m.prep_sheet()}
      {#if count > 0}<small>{m.prep_progress({ done, count })}</small>{/if}
    </button>
  </h2>
  <Button
    variant="ghost"
    size="sm"
    label={m.gm_notes()}
    aria-pressed={notesShown}
    onclick={() => (notesShown = !notesShown)}
  >
    <NotebookPen size={16} />
  </Button>
  <Menu label={m.prep_add()}>
    {#snippet trigger()}<Plus size={18} />{/snippet}
    {#each formKinds as kind (kind)}
      <MenuItem disabled={count >= limits.runSheet} onselect={() => add(kind)}>
        {formName(kind)}
      </MenuItem>
    {/each}
  </Menu>
</div>

{#if shown}
  <div class="items">
    {#if count > 0}<Items {items} />{/if}
    <p class="muted small">{count > 0 ? m.prep_cap({ count, max: limits.runSheet }) : m.prep_empty()}</p>
  </div>
{/if}
{#if notesShown}
  <div class="notes">
    <PrivateNotes
      name="notes"
      label={m.gm_notes()}
      hint={m.gm_notes_help()}
      rows={3}
      saved={room.view.notes}
      command={(text) => ({ type: 'notes.write', text })}
    />
  </div>
{/if}
{#if adding}<ItemDialog of={adding} onclose={() => (adding = null)} />{/if}

<style>
  .head {
    display: flex;
    align-items: center;
  }

  h2 {
    flex: 1;
    min-width: 0;

    button {
      display: flex;
      align-items: center;
      gap: var(--space-1);
      width: 100%;
      min-height: 2rem;
      padding: 0 var(--space-1);
      border: 0;
      outline-offset: -2px;
      background: none;

      &[aria-expanded='true'] :global(svg) {
        rotate: 90deg;
      }
    }

    small {
      margin-left: var(--space-1);
      font: var(--text-xs) var(--font-text);
      letter-spacing: 0;
      text-transform: none;
    }
  }

  .items,
  .notes {
    position: relative;
    min-height: 0;
    overflow-y: auto;
  }

  .items > p,
  .notes {
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }

  @media (width >= 64rem) {
    .notes {
      flex: none;
      max-height: 28dvh;
    }
  }

  @media (width < 64rem) {
    :is(.head, .items) :global(:is(.button.button, .eyebrow[aria-expanded])) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }
</style>

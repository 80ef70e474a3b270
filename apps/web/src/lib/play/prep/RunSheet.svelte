<!-- @component The GM's column: the run sheet, to play from or to edit, and the GM's own notes. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { m } from '@plot-armor/messages';
  import { limits, runSheetOf } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import PrivateNotes from '$lib/table/gm/PrivateNotes.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import EditList from './EditList.svelte';
  import { formKinds, type FormKind } from './item-form';
  import ItemDialog from './ItemDialog.svelte';
  import Script from './Script.svelte';
  import { scriptOf } from './script-order';
  import { formName } from './words';

  /** Hears that an item has been run. */
  let { ongo }: { ongo?: () => void } = $props();

  const room = getRoom();
  const items = $derived(runSheetOf(room.view));
  const count = $derived(items.length);
  let editing = $state(false);
  let adding = $state<FormKind | null>(null);
  const runningId = $derived(scriptOf(room.view).running?.id);
  /** The GM's choice lasts until the next item runs, whose own notes need the room. */
  let asked = $state<{ shown: boolean; during: string | undefined }>();
  // Before anything has been run, the notes are what a GM reads first, as an adventure's say how to run it.
  const notesShown = $derived(
    asked && asked.during === runningId
      ? asked.shown
      : room.view.notes !== '' && !items.some(({ done }) => done),
  );

  function showNotes(shown: boolean): void {
    asked = { shown, during: runningId };
  }
</script>

<div class="head">
  <h2 class="eyebrow">{m.prep_sheet()}</h2>
  {#if count > 0}
    <Button
      variant={editing ? 'primary' : 'ghost'}
      size="sm"
      label={m.prep_edit()}
      aria-pressed={editing}
      onclick={() => (editing = !editing)}
    >
      <Pencil size={16} />
    </Button>
  {/if}
  <Menu label={m.prep_add()}>
    {#snippet trigger()}<Plus size={18} />{/snippet}
    {#each formKinds as kind (kind)}
      <MenuItem disabled={count >= limits.runSheet} onselect={() => (adding = kind)}>
        {formName(kind)}
      </MenuItem>
    {/each}
  </Menu>
</div>

{#if count === 0}
  <div class="list"><p class="muted small">{m.prep_empty()}</p></div>
{:else if editing}
  <div class="list">
    <EditList {items} />
    <p class="muted small">{m.prep_cap({ count, max: limits.runSheet })}</p>
  </div>
{:else}
  <Script {ongo} />
{/if}

<button type="button" class="fold eyebrow" aria-expanded={notesShown} onclick={() => showNotes(!notesShown)}>
  {m.gm_notes()}
</button>
{#if notesShown}
  <div class="notes" onfocusin={() => showNotes(true)}>
    <PrivateNotes
      name="notes"
      label={m.gm_notes()}
      hint={m.gm_notes_help()}
      rows={10}
      saved={room.view.notes}
      command={(text) => ({ type: 'notes.write', text })}
    />
  </div>
{/if}
{#if adding}<ItemDialog of={adding} onclose={() => (adding = null)} />{/if}

<style>
  .head {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 2.25rem;
  }

  h2 {
    flex: 1;
    padding-left: var(--space-2);
  }

  .list {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;

    > p {
      padding: var(--space-2);
      border-top: 1px solid var(--line);
    }
  }

  .fold {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 2.5rem;
    padding: 0 var(--space-2);
    border: 0;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
    background: none;

    &::after {
      content: '▸' / '';
    }

    &[aria-expanded='true']::after {
      content: '▾' / '';
    }
  }

  .notes {
    position: relative;
    flex: none;
    max-height: 55%;
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
    font-size: var(--text-sm);

    /* The button above it already shows the name. */
    :global(label) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (width < 64rem) {
    :is(.head, .list) :global(.button.button) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }
</style>

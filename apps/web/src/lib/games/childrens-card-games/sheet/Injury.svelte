<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { injuryKindName, injuryName, m } from '@plot-armor/messages';
  import { injuryKinds, type Injury } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormChoice from '$lib/room/forms/FormChoice.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';

  let { characterId, injury }: { characterId: string; injury: Injury } = $props();

  const room = getRoom();
  const form = new Form(`injury:${untrack(() => injury.id)}`, () => injury);
  const heals = { minor: m.sheets_heals_minor, serious: m.sheets_heals_serious, grave: m.sheets_heals_grave };
  const kinds = $derived(injuryKinds.map((value) => ({ value, label: injuryKindName(value) })));
  let editing = $state(form.dirty);

  async function save(): Promise<void> {
    if (form.dirty)
      await form.submit({ type: 'injury.edit', characterId, injuryId: injury.id, ...form.changes });
    editing = form.dirty;
  }
</script>

<div class="injury stack">
  <div class="row">
    <span class="badge">{injuryName(injury)}</span>
    <span class="heals muted small">{heals[injury.severity]()}</span>
    {#if room.controls(characterId)}
      <Button
        variant="ghost"
        size="sm"
        label={m.sheets_edit_injury()}
        aria-expanded={editing}
        onclick={() => (editing = !editing)}
      >
        <Pencil size={14} />
      </Button>
    {/if}
  </div>
  {#if editing}
    <FormFrame {form} onsubmit={save}>
      <FormChoice {form} path="kind" label={m.sheets_injury_kind()} options={kinds} />
      <FormText {form} path="note" label={m.sheets_injury_note()} placeholder={m.sheets_example_injury()} />
      <Button type="submit" size="sm" variant="primary" busy={form.busy}>{m.common_save()}</Button>
    </FormFrame>
  {:else if injury.note}
    <p>{injury.note}</p>
  {/if}
</div>

<style>
  .injury {
    --tone: var(--danger);
    gap: var(--space-1);
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border-left: 2px solid var(--danger);
  }

  .heals {
    flex: 1;
  }
</style>

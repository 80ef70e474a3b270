<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import type { ShadowsSheet } from '@plot-armor/referee';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';

  let { form }: { form: Form } = $props();

  const path = 'sheet.decks';
  const decks = $derived(form.get<ShadowsSheet['decks']>(path));
</script>

<div class="stack">
  {#each decks, index (index)}
    <div class="deck">
      <FormText {form} path="{path}.{index}.name" label={m.sheets_deck_name({ number: index + 1 })} />
      <FormText {form} path="{path}.{index}.playstyle" label={m.sheets_playstyle()} />

      <Button
        variant="ghost"
        label={m.sheets_remove_deck({ number: index + 1 })}
        onclick={() => form.set(path, decks.toSpliced(index, 1))}
      >
        <Trash size={16} />
      </Button>
    </div>
  {/each}
  <div class="row">
    <Button size="sm" onclick={() => form.set(path, [...decks, { name: '', playstyle: '' }])}>
      <Plus size={16} />{m.sheets_add_deck()}
    </Button>
    {#if decks.length === 0}<span class="muted small">{m.sheets_needs_deck()}</span>{/if}
  </div>
  <Problem text={form.fault(path)} />
</div>

<style>
  .deck {
    display: grid;
    grid-template-columns: 2fr 3fr auto;
    align-items: start;
    gap: var(--space-2);

    :global(.button) {
      margin-top: 1.5rem;
    }
  }
</style>

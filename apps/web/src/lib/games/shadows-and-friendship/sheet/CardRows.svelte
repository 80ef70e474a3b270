<!-- @component S10: the cards that a sheet remembers. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { emblemOf, MOST_NAMED_CARDS, withEmblem, type ShadowsSheet } from '@plot-armor/referee';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Button from '$lib/ui/Button.svelte';
  import EmblemField from '$lib/ui/emblems/EmblemField.svelte';
  import Fact from '$lib/ui/Fact.svelte';

  let { form }: { form: Form } = $props();

  const path = 'sheet.cards';
  const sheet = $derived(form.get<ShadowsSheet>('sheet'));
  const cards = $derived(sheet.cards ?? []);
</script>

<Fact label={m.sheets_named_cards()} note={m.sheets_named_cards_hint()}>
  {#each cards as card, index (index)}
    {const name = $derived(card.trim())}
    <div class="card">
      <EmblemField
        {name}
        compact
        disabled={!name}
        bind:value={
          () => emblemOf(sheet, name), (emblem) => form.set('sheet.emblems', withEmblem(sheet, name, emblem))
        }
      />
      <FormText {form} path="{path}.{index}" label={m.sheets_named_card({ number: index + 1 })} />
      <Button
        variant="ghost"
        label={m.sheets_remove_card({ number: index + 1 })}
        onclick={() => form.set(path, cards.toSpliced(index, 1))}
      >
        <Trash size={16} />
      </Button>
    </div>
  {/each}
  {#if cards.length < MOST_NAMED_CARDS}
    <div>
      <Button size="sm" onclick={() => form.set(path, [...cards, ''])}>
        <Plus size={16} />{m.sheets_add_card()}
      </Button>
    </div>
  {/if}
</Fact>

<style>
  .card {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-1);
    align-items: end;
  }
</style>

<!-- @component Writes a new card, or rewrites `card`, beside a live preview. -->
<script lang="ts">
  import { cardKindName, m } from '@plot-armor/messages';
  import { cardKinds, MOST_COPIES, type Card, type CardDraft } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormChoice from '$lib/room/forms/FormChoice.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormPicture from '$lib/table/pictures/FormPicture.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import EmblemField from '$lib/ui/emblems/EmblemField.svelte';

  let { characterId, card, onclose }: { characterId: string; card?: Card; onclose: () => void } = $props();

  const room = getRoom();
  const blank: CardDraft = { name: '', kind: 'creature', text: '', trigger: '', picture: null, copies: 1 };
  const form = new Form(`card:${untrack(() => card?.id ?? `new:${characterId}`)}`, () => ({
    card: card ?? blank,
  }));
  const draft: CardDraft = $derived.by(() => {
    const { name, kind, text, trigger, picture, emblem, copies } = form.value.card;
    return {
      name,
      kind,
      text,
      trigger: kind === 'trap' ? trigger : '',
      picture,
      emblem: emblem || undefined,
      copies,
    };
  });
  const copies = Array.from({ length: MOST_COPIES }, (_, index) => ({
    value: index + 1,
    label: `×${index + 1}`,
  }));
  const kindHints = { creature: m.decks_creature_hint, spell: m.decks_spell_hint, trap: m.decks_trap_hint };

  async function save(): Promise<void> {
    const saved = await form.submit(
      card
        ? { type: 'card.edit', cardId: card.id, card: draft }
        : { type: 'card.write', characterId, card: draft },
    );
    if (saved) onclose();
  }
</script>

<Dialog
  title={card ? m.decks_edit({ name: card.name }) : m.decks_write()}
  description={card?.revealed ? m.decks_edit_revealed() : undefined}
  size="lg"
  {onclose}
>
  <div class="editor">
    <FormFrame {form} onsubmit={save}>
      <FormText {form} path="card.name" label={m.decks_card_name()} />
      {#if !draft.picture}
        <!-- A draft is kept as JSON, which would drop an undefined and so bring the old emblem back. -->
        <EmblemField
          name={draft.name}
          kind={draft.kind}
          bind:value={() => draft.emblem, (emblem) => form.set('card.emblem', emblem ?? '')}
        />
      {/if}
      <FormChoice
        {form}
        path="card.kind"
        label={m.decks_kind()}
        hint={kindHints[draft.kind]()}
        options={cardKinds.map((value) => ({ value, label: cardKindName(value) }))}
      />
      {#if draft.kind === 'trap'}
        <FormText
          {form}
          path="card.trigger"
          label={m.decks_trigger()}
          placeholder={m.decks_example_trigger()}
          rows={1}
        />
      {/if}
      <FormText {form} path="card.text" label={m.decks_text()} rows={2} />
      <FormChoice {form} path="card.copies" label={m.decks_copies()} options={copies} />
      <FormPicture {form} path="card.picture" label={m.decks_picture()} />
    </FormFrame>
    <div class="preview" aria-hidden="true">
      <CardFace
        card={{ ...draft, name: draft.name || m.decks_unnamed() }}
        src={room.picture(draft.picture)}
        width="100%"
      />
    </div>
  </div>
  {#snippet footer()}
    {#if form.dirty}
      <Button variant="ghost" onclick={() => form.clear()}>{m.decks_start_over()}</Button>
    {/if}
    <Button variant="primary" type="submit" form={form.key} busy={form.busy}>
      {card ? m.common_save() : m.decks_add()}
    </Button>
  {/snippet}
</Dialog>

<style>
  .editor {
    display: grid;
    gap: var(--space-3) var(--space-5);
  }

  .preview {
    order: -1;
    justify-self: center;
    width: 10.5rem;
  }

  @media (width >= 44rem) {
    .editor {
      grid-template-columns: 20rem 1fr;
      align-items: start;
    }

    .preview {
      position: sticky;
      top: 0;
      width: 100%;
    }
  }
</style>

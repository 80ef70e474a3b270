<!-- @component C15: writes a new card on the spot, if a Bullshit roll succeeds. -->
<script lang="ts">
  import { cardKindName, m, statName } from '@plot-armor/messages';
  import { cardGamesSheetOf, cardKey, cardKinds, successFaces, type CardKind } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Narration from '$lib/play/move/Narration.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { CardTurn } from './turn.svelte';

  let { turn, onclose }: { turn: CardTurn; onclose: () => void } = $props();

  const { move } = untrack(() => turn);
  const { sender, room } = move;
  const draft = new Draft(`${room.id}:${move.id}:mystery`, {
    name: '',
    kind: 'creature' as CardKind,
    text: '',
    trigger: '',
    /** How many copies of this card the deck held when it was rolled for. */
    held: null as number | null,
  });
  const held = (): number =>
    turn.deck.reduce(
      (sum, { name, copies }) => sum + (cardKey(name) === cardKey(draft.value.name) ? copies : 0),
      0,
    );
  // The words stay through a failure, and go once a roll or a reroll has written the card.
  if (held() > (draft.value.held ?? Infinity)) draft.clear();
  draft.value.held = null;
  const card = $derived.by(() => {
    const { name, kind, text, trigger } = draft.value;
    return { name, kind, text, trigger: kind === 'trap' ? trigger : '' };
  });
  const { number, specialties } = $derived(cardGamesSheetOf(move.character));
  const stat = $derived(statName('bullshit', room.view.settings));
  const chance = $derived(successFaces('bullshit', number, turn.claims('bullshit')).length * 10);

  // The dialog gets out of the way of the die.
  $effect(() => {
    if (room.feed.rolling?.characterId === move.id) onclose();
  });

  async function roll(): Promise<void> {
    draft.value.held = held();
    if (await turn.roll('bullshit', card)) onclose();
  }
</script>

<Dialog title={m.stage_mystery()} description={m.stage_mystery_text({ stat })} {onclose}>
  <div class="writing">
    <div class="stack">
      <TextField
        name="mystery-name"
        label={m.stage_card_name()}
        error={sender.fault('mystery.name') ?? sender.fault('mystery.copies')}
        bind:value={draft.value.name}
      />
      <Choice
        label={m.stage_card_kind()}
        options={cardKinds.map((value) => ({ value, label: cardKindName(value) }))}
        bind:value={draft.value.kind}
      />
      {#if draft.value.kind === 'trap'}
        <TextField
          name="mystery-trigger"
          label={m.stage_card_trigger()}
          error={sender.fault('mystery.trigger')}
          bind:value={draft.value.trigger}
        />
      {/if}
      <TextArea
        name="mystery-text"
        label={m.stage_card_text()}
        error={sender.fault('mystery.text')}
        bind:value={draft.value.text}
      />
    </div>
    <div class="preview" aria-hidden="true"><CardFace card={{ ...card, name: card.name || '???' }} /></div>
  </div>
  <Narration {move} />
  <Checkbox
    label={m.stage_specialty({ specialty: specialties.bullshit })}
    bind:checked={() => turn.claims('bullshit'), (claimed) => turn.claim('bullshit', claimed)}
  />
  {#if !sender.problem?.fields}<Problem text={sender.error} />{/if}
  {#snippet footer()}
    <Button variant={move.purpose === 'final' ? 'gold' : 'primary'} busy={sender.busy} onclick={roll}>
      {(move.purpose === 'final' ? m.stage_roll_final : m.stage_roll)({ stat })} · {chance}%
    </Button>
  {/snippet}
</Dialog>

<style>
  .writing {
    display: flex;
    gap: var(--space-4);
  }

  .stack {
    flex: 1;
  }

  @media (width < 34rem) {
    .preview {
      display: none;
    }
  }
</style>

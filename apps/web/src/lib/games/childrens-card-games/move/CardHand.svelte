<!-- @component This game's hand: Creatures that can attack, the deck's cards, and a mystery card as the blank. -->
<script lang="ts">
  import { cardKindName, m, statName } from '@plot-armor/messages';
  import { cardKinds, copiesLeft, type Card } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import Hand, { type Held } from '$lib/play/move/Hand.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { CardTurn } from './turn.svelte';

  let { turn }: { turn: CardTurn } = $props();

  const { move } = untrack(() => turn);
  const { sender } = move;
  const { picks, blank } = $derived(turn);

  const attackers = $derived(
    turn.creatures.map(({ playId, card }): Held => {
      const picked = picks.attacker === playId;
      return {
        key: playId,
        card,
        picture: card.picture,
        label: m.box_attack_with(card),
        verb: picked ? m.box_attacks() : m.move_attack(),
        picked,
        ontap: () => (picks.attacker = picked ? null : playId),
      };
    }),
  );
  const playable = $derived(turn.hasTurn ? turn.deck.filter((card) => copiesLeft(move.view, card) > 0) : []);

  function held(card: Card): Held {
    const [label, verb] =
      card.kind === 'trap' ? [m.box_set_card(card), m.box_set()] : [m.box_play_card(card), m.box_play()];
    const copies = turn.copiesPicked(card);
    const add = (): void => void picks.cards.push(card.id);
    return {
      key: `deck:${card.id}`,
      card,
      picture: card.picture,
      label,
      verb: copies > 1 ? `×${copies}` : copies ? m.box_played() : verb,
      picked: copies > 0,
      ontap: copies ? () => (picks.cards = picks.cards.filter((id) => id !== card.id)) : add,
      onmore: copies < copiesLeft(move.view, card) ? add : undefined,
    };
  }
</script>

<Hand
  cards={[...attackers, ...playable.map(held)]}
  blank={turn.mayWrite
    ? {
        characterId: move.id,
        open: picks.writing,
        card: blank,
        hint: m.box_mystery({ stat: statName('bullshit', move.view.settings) }),
        error: sender.fault('mystery.name') ?? sender.fault('mystery.copies'),
        ontoggle: (open) => turn.takeOutBlank(open),
        onname: (name) => (blank.name = name),
        onemblem: (emblem) => (blank.emblem = emblem),
      }
    : undefined}
>
  <div class="optional">
    <Select
      label={m.stage_card_kind()}
      hideLabel
      options={cardKinds.map((value) => ({ value, label: cardKindName(value) }))}
      bind:value={blank.kind}
    />
    <TextField
      name="blank-text"
      label={m.stage_card_text()}
      hideLabel
      placeholder={m.box_card_text()}
      error={sender.fault('mystery.text')}
      bind:value={blank.text}
    />
  </div>
  {#if blank.kind === 'trap'}
    <TextField
      name="blank-trigger"
      label={m.stage_card_trigger()}
      hideLabel
      placeholder={m.box_card_trigger()}
      error={sender.fault('mystery.trigger')}
      bind:value={blank.trigger}
    />
  {/if}
</Hand>

<style>
  .optional {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1);
    font-size: var(--text-sm);

    :global(select) {
      padding-inline: var(--space-1);
    }
  }
</style>

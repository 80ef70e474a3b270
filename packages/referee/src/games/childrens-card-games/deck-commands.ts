import { z } from 'zod';
import type { Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { own } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { byGm, notHidden, notPending } from '../../play/characters/guards';
import { deckOf } from './cards';
import { cardKey } from './deck';
import { cardDraft, type Card } from './shapes';
import { DECK_SIZE } from './terms';
import { mustFit, mustFitInRoom, rollAllowance, sourceFor, unlockedDeck, writeEntitled } from './writing';

export const cardDrafts = z.array(cardDraft).max(DECK_SIZE);

/** Another's card is refused like one that does not exist, so that asking tells nothing. */
export function controlledCard(table: Table, cardId: string): Card {
  const card = own(table.view.cards, cardId) ?? refuse(table.isGm ? 'not_found' : 'forbidden');
  table.controlled(card.characterId);
  return card;
}

export function audienceOfCard(card: Card): Audience {
  return card.revealed ? 'all' : { owner: card.characterId };
}

export const deckCommands = {
  'deck.roll': command({
    fields: { characterId: id },
    run(table, { characterId }) {
      const character = notPending(unlockedDeck(table, characterId));
      if (character.dead) refuse('dead', { name: character.name });
      if (character.allowance !== null) refuse('deck_rolled');
      rollAllowance(table, character);
    },
  }),

  'card.write': command({
    fields: { characterId: id, card: cardDraft },
    run(table, command) {
      const character = unlockedDeck(table, command.characterId);
      mustFit(deckOf(table.view, character.id), [command.card], () => 'card');
      mustFitInRoom(table, [command.card]);
      writeEntitled(table, command.id, character, command.card);
    },
  }),

  /** Several cards, all or none. */
  'deck.write': command({
    fields: { characterId: id, cards: cardDrafts.min(1) },
    run(table, command) {
      const character = unlockedDeck(table, command.characterId);
      mustFit(deckOf(table.view, character.id), command.cards, (index) => `cards.${index}`);
      mustFitInRoom(table, command.cards);
      for (const [index, draft] of command.cards.entries())
        writeEntitled(table, `${command.id}.${index + 1}`, character, draft);
    },
  }),

  'card.edit': command({
    fields: { cardId: id, card: cardDraft },
    run(table, command) {
      const old = controlledCard(table, command.cardId);
      const character = unlockedDeck(table, old.characterId);
      const others = deckOf(table.view, character.id).filter((card) => card.id !== old.id);
      mustFit(others, [command.card], () => 'card');
      mustFitInRoom(table, [command.card], [old]);
      // Renaming one of two entries for the same card makes a new card, which needs its own entitlement.
      const splits = others.some((card) => cardKey(card.name) === cardKey(old.name));
      const source = splits ? sourceFor(table, character, others, command.card) : old.source;
      table.emit(
        { type: 'card.edited', card: { ...old, ...command.card, source }, ...byGm(table, character) },
        audienceOfCard(old),
      );
    },
  }),

  'card.erase': command({
    fields: { cardId: id },
    run(table, { cardId }) {
      const card = controlledCard(table, cardId);
      const character = unlockedDeck(table, card.characterId);
      table.emit(
        { type: 'card.erased', cardId, characterId: character.id, ...byGm(table, character) },
        audienceOfCard(card),
      );
    },
  }),

  'card.reveal': command({
    fields: { cardId: id },
    run(table, { cardId }) {
      const card = controlledCard(table, cardId);
      const character = notHidden(table.character(card.characterId));
      if (card.revealed) refuse('already_revealed');
      table.emit({ type: 'card.revealed', card: { ...card, revealed: true }, ...byGm(table, character) });
    },
  }),

  'downtime.set': command({
    gm: true,
    fields: { on: z.boolean() },
    run: (table, { on }) => table.emit({ type: 'downtime.set', on }),
  }),
};

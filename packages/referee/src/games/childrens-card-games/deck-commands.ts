import { z } from 'zod';
import type { Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { own } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { byGm, notHidden, notPending } from '../../play/characters/guards';
import { cardKey, deckOf, isStaked } from './deck';
import { cardDraft, type Card } from './shapes';
import { DECK_SIZE } from './terms';
import { mustFit, mustFitInRoom, rollAllowance, sourceFor, unlockedDeck, writeEntitled } from './writing';

export const cardDrafts = z.array(cardDraft).max(DECK_SIZE);

/** Another's card is refused like one that does not exist, so that asking tells nothing. */
export function controlledCard(tx: Transaction, cardId: string): Card {
  const card = own(tx.view.cards, cardId) ?? refuse(tx.isGm ? 'not_found' : 'forbidden');
  tx.controlled(card.characterId);
  return card;
}

function mustNotBeStaked(tx: Transaction, { id, name }: Card): void {
  if (isStaked(tx.view, id)) refuse('card_staked', { name });
}

export function audienceOfCard(card: Card): Audience {
  return card.revealed ? 'all' : { owner: card.characterId };
}

export const deckCommands = {
  'deck.roll': command({
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = notPending(unlockedDeck(tx, characterId));
      if (character.dead) refuse('dead', { name: character.name });
      if (character.allowance !== null) refuse('deck_rolled');
      rollAllowance(tx, character);
    },
  }),

  'card.write': command({
    fields: { characterId: id, card: cardDraft },
    run(tx, command) {
      const character = unlockedDeck(tx, command.characterId);
      mustFit(deckOf(tx.view, character.id), [command.card], () => 'card');
      mustFitInRoom(tx, [command.card]);
      writeEntitled(tx, command.id, character, command.card);
    },
  }),

  /** Several cards, all or none. */
  'deck.write': command({
    fields: { characterId: id, cards: cardDrafts.min(1) },
    run(tx, command) {
      const character = unlockedDeck(tx, command.characterId);
      mustFit(deckOf(tx.view, character.id), command.cards, (index) => `cards.${index}`);
      mustFitInRoom(tx, command.cards);
      for (const [index, draft] of command.cards.entries())
        writeEntitled(tx, `${command.id}.${index + 1}`, character, draft);
    },
  }),

  'card.edit': command({
    fields: { cardId: id, card: cardDraft },
    run(tx, command) {
      const old = controlledCard(tx, command.cardId);
      const character = unlockedDeck(tx, old.characterId);
      mustNotBeStaked(tx, old);
      const others = deckOf(tx.view, character.id).filter((card) => card.id !== old.id);
      mustFit(others, [command.card], () => 'card');
      mustFitInRoom(tx, [command.card], [old]);
      // Renaming one of two entries for the same card makes a new card, which needs its own entitlement.
      const splits = others.some((card) => cardKey(card.name) === cardKey(old.name));
      const source = splits ? sourceFor(tx, character, others, command.card) : old.source;
      // An edit that gives no emblem leaves it to the name again.
      const { emblem: _, ...kept } = old;
      tx.emit(
        { type: 'card.edited', card: { ...kept, ...command.card, source }, ...byGm(tx, character) },
        audienceOfCard(old),
      );
    },
  }),

  'card.erase': command({
    fields: { cardId: id },
    run(tx, { cardId }) {
      const card = controlledCard(tx, cardId);
      const character = unlockedDeck(tx, card.characterId);
      mustNotBeStaked(tx, card);
      tx.emit(
        { type: 'card.erased', cardId, characterId: character.id, ...byGm(tx, character) },
        audienceOfCard(card),
      );
    },
  }),

  'card.reveal': command({
    fields: { cardId: id },
    run(tx, { cardId }) {
      const card = controlledCard(tx, cardId);
      const character = notHidden(tx.character(card.characterId));
      if (card.revealed) refuse('already_revealed');
      tx.emit({ type: 'card.revealed', card: { ...card, revealed: true }, ...byGm(tx, character) });
    },
  }),

  'downtime.set': command({
    gm: true,
    fields: { on: z.boolean() },
    run: (tx, { on }) => tx.emit({ type: 'downtime.set', on }),
  }),
};

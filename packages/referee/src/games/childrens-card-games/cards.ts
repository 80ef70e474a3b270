// Where the cards are. Every page needs this, and only a seat's needs the deck's rules in deck.ts.
import { inOrder, only } from '../../engine/records';
import type { Duel } from '../../play/duel/queries';
import type { View } from '../../view';
import type { Card, Play } from './shapes';

/** Whole only in the view of the character's owner or the GM. */
export function deckOf(view: View, characterId: string): Card[] {
  return inOrder(only(view.cards, (card) => card.characterId === characterId));
}

/** The cards on a duel's field and in its graveyard. */
export function playsOf(duel: Duel | undefined): Play[] {
  return duel ? [...duel.field, ...duel.graveyard] : [];
}

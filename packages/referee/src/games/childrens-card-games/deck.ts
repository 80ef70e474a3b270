import { nameKey } from '../../engine/names';
import { inOrder, only, optional } from '../../engine/records';
import type { Fault } from '../../engine/refusal';
import { duelOf, isDueling, runningDuels, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';
import type { Card, CardFace, Offer, Play } from './shapes';
import { DECK_SIZE, MOST_COPIES } from './terms';

type Counted = Pick<Card, 'name' | 'copies'>;

/** Cards whose names look the same but for case are the same card. */
export function cardKey(name: string): string {
  return nameKey(name).toLowerCase();
}

export function mysteryCount(deck: readonly Counted[]): number {
  return DECK_SIZE - deck.reduce((sum, card) => sum + card.copies, 0);
}

/** C14: how many more different cards may be written without downtime or a Bullshit roll. */
export function allowanceLeft(deck: readonly Card[], allowance: number | null): number {
  const counted = deck.filter(({ source }) => source === 'allowance' || source === 'brought');
  return Math.max(0, (allowance ?? 0) - new Set(counted.map((card) => cardKey(card.name))).size);
}

/** C13: why a card does not fit into a deck, if it does not. `path` names the card in its command. */
export function fitFault(deck: readonly Counted[], card: Counted, path: string): Fault | null {
  const key = cardKey(card.name);
  const copies = deck.reduce(
    (sum, other) => sum + (cardKey(other.name) === key ? other.copies : 0),
    card.copies,
  );
  if (copies > MOST_COPIES)
    return { path: `${path}.copies`, code: 'too_many_copies', values: { max: MOST_COPIES } };
  const left = mysteryCount(deck);
  return card.copies > left
    ? { path: `${path}.copies`, code: 'deck_full', values: { left: Math.max(0, left) } }
    : null;
}

/** C16: the copies of a card that are neither on the field nor in the graveyard. */
export function copiesLeft(view: View, card: Card): number {
  const plays = playsOf(duelOf(view, card.characterId));
  return (
    card.copies - plays.filter((play) => (play.card ?? view.faceDown[play.id]?.card)?.id === card.id).length
  );
}

export function faceOf({ id, name, kind, text, trigger, picture, emblem }: CardFace): CardFace {
  return { id, name, kind, text, trigger, picture, ...optional('emblem', emblem) };
}

/** C19: the copies of a card that are neither on offer nor staked on a running duel. */
export function copiesToGive(view: View, card: Card): number {
  const promised = [...Object.values(view.offers), ...runningDuels(view).flatMap(({ prizes }) => prizes)];
  return card.copies - promised.filter((each) => each.card.id === card.id).length;
}

/** C19: whether a card is a prize of a running duel, or one that its winner has yet to accept or decline. */
export function isStaked(view: View, cardId: string): boolean {
  const owed = Object.values(view.offers).filter(({ prizeOf }) => prizeOf);
  return [...owed, ...runningDuels(view).flatMap(({ prizes }) => prizes)].some(
    ({ card }) => card.id === cardId,
  );
}

/** C19: why an offer cannot be accepted into its recipient's deck. Only a view that holds that deck can tell. */
export function offerFault(view: View, { toId, card }: Offer): Fault | null {
  return fitFault(deckOf(view, toId), { name: card.name, copies: 1 }, 'card');
}

/** C19: the offers that can be answered now, as neither of their characters is dueling. */
export function offersToAnswer(view: View): Offer[] {
  return inOrder(view.offers).filter(
    ({ fromId, toId }) => !isDueling(view, fromId) && !isDueling(view, toId),
  );
}

/** Whole only in the view of the character's owner or the GM. */
export function deckOf(view: View, characterId: string): Card[] {
  return inOrder(only(view.cards, (card) => card.characterId === characterId));
}

/** The cards on a duel's field and in its graveyard. */
export function playsOf(duel: Duel | undefined): Play[] {
  return duel ? [...duel.field, ...duel.graveyard] : [];
}

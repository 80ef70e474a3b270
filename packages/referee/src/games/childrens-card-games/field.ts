import { flag, own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { byGm } from '../../play/characters/guards';
import { mustHaveTurn } from '../../play/duel/guards';
import { captainOf, duelOf, isDueling } from '../../play/duel/queries';
import { copiesLeft, deckOf, faceOf, fitFault } from './deck';
import type { Card } from './shapes';
import { writeCard } from './writing';

export function playableCard(tx: Transaction, characterId: string, cardId: string): Card {
  const card = own(tx.view.cards, cardId);
  if (card?.characterId !== characterId) refuse('not_found');
  return copiesLeft(tx.view, card) > 0 ? card : refuse('no_copy_left', { name: card.name });
}

/** C16: puts cards face up on the field, where they await the turn's result. */
export function playCards(tx: Transaction, commandId: string, characterId: string, cardIds: string[]): void {
  for (const [index, cardId] of cardIds.entries()) {
    const card = playableCard(tx, characterId, cardId);
    if (card.kind === 'trap') refuse('trap_face_down');
    tx.emit({ type: 'card.played', playId: `${commandId}.${index + 1}`, characterId, card: faceOf(card) });
  }
}

/** Holds up one of the side's Creatures on the field as this turn's attacker. It changes no die. */
export function attackWith(tx: Transaction, characterId: string, playId: string | undefined): void {
  if (!playId) return;
  const duel = mustHaveTurn(tx, characterId);
  const play = duel.field.find(({ id }) => id === playId);
  if (play?.card?.kind !== 'creature' || captainOf(duel, play.characterId) !== duel.turn)
    refuseFields({ path: 'attacker', code: 'not_a_choice' });
  tx.emit({ type: 'creature.attacked', playId, characterId, card: play.card });
}

export function setTrap(tx: Transaction, trapId: string, card: Card): void {
  const { characterId } = card;
  tx.emit({ type: 'trap.placed', trapId, characterId, card: faceOf(card) }, { owner: characterId });
  tx.emit({ type: 'trap.set', trapId, characterId, ...byGm(tx, tx.character(characterId)) });
}

/** C15: a met Bullshit roll writes its mystery card. On a duel's turn the card goes straight into play. */
export function settleMystery(tx: Transaction, characterId: string, met: boolean, isTurn: boolean): void {
  const mystery = tx.view.mysteries[characterId];
  if (!mystery) return;
  // The deck may have filled up while the roll was pending.
  const written = met && !fitFault(deckOf(tx.view, characterId), mystery.card, 'mystery');
  tx.emit({ type: 'mystery.settled', characterId, written });
  if (!written) return;
  const card = writeCard(tx, mystery.cardId, characterId, mystery.card, 'bullshit');
  if (!isTurn || !isDueling(tx.view, characterId)) return;
  // An id made from the card's would give a face-down copy away as soon as another copy showed its face.
  if (card.kind === 'trap') setTrap(tx, tx.newId(), card);
  else tx.emit({ type: 'card.played', playId: `${card.id}.0`, characterId, card: faceOf(card) });
}

/** C16: of the cards shown this turn, only the Creatures of a turn that succeeded stay on the field. */
export function resolveCards(tx: Transaction, characterId: string, met: boolean): void {
  const fresh = duelOf(tx.view, characterId)?.field.filter((play) => play.fresh) ?? [];
  if (fresh.length === 0) return;
  const isSpoiled = (owner: string): boolean => !met && owner === characterId;
  const buried = fresh.filter((play) => play.card?.kind !== 'creature' || isSpoiled(play.characterId));
  tx.emit({
    type: 'cards.resolved',
    characterId,
    buried: buried.map((play) => play.id),
    ...flag(
      'spoiled',
      buried.some((play) => isSpoiled(play.characterId)),
    ),
  });
}

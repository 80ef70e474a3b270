import { ownerOf } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { inOrder } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom, type Transaction } from '../../engine/transaction';
import { byGm, mustBeFree, notDueling, notHidden } from '../../play/characters/guards';
import { isInPlay } from '../../play/characters/hindrances';
import { mustBeDuelist } from '../../play/duel/guards';
import { captainOf, duelById, runningDuels, sidesOf, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';
import { cardKey, copiesToGive, deckOf, faceOf, offerFault } from './deck';
import { audienceOfCard, controlledCard } from './deck-commands';
import type { Card, CardFace, Offer, Prize } from './shapes';
import { MOST_PRIZES } from './terms';
import { mustFitInRoom, writeCard } from './writing';

// C19: cards change hands one copy at a time, as gifts and as prizes.

function mustHaveCopyToGive(tx: Transaction, card: Card): void {
  if (copiesToGive(tx.view, card) < 1) refuse('no_copy_left', { name: card.name });
}

function offerCard(tx: Transaction, terms: Omit<Offer, 'seq'>, marks: { byGm?: true } = {}): void {
  tx.emit({ type: 'card.offered', offer: { ...terms, seq: tx.state.seq + 1 }, ...marks });
}

function giveUpCopy(tx: Transaction, card: Card): void {
  const { id: cardId, characterId, copies } = card;
  tx.emit(
    copies > 1
      ? { type: 'card.edited', card: { ...card, copies: copies - 1 } }
      : { type: 'card.erased', cardId, characterId },
    audienceOfCard(card),
  );
}

/** The copy joins those of the same card that its recipient has, or else becomes a new card with this id. */
function takeCopy(tx: Transaction, id: string, { toId, card: { id: _, ...face } }: Offer): void {
  const twin = deckOf(tx.view, toId).find(({ name }) => cardKey(name) === cardKey(face.name));
  if (twin)
    tx.emit({ type: 'card.edited', card: { ...twin, copies: twin.copies + 1 } }, audienceOfCard(twin));
  else writeCard(tx, id, toId, { ...face, copies: 1 }, 'gift');
}

export const offerCommands = {
  'card.offer': command({
    fields: { cardId: id, toId: id },
    run(tx, { id: offerId, cardId, toId }) {
      const card = controlledCard(tx, cardId);
      const giver = notHidden(tx.character(card.characterId));
      notDueling(tx, giver);
      if (toId === giver.id) refuseFields({ path: 'toId', code: 'not_a_choice' });
      mustBeFree(tx, [['toId', toId]], ['off_stage', 'dead', 'dueling']);
      mustHaveCopyToGive(tx, card);
      mustHaveRoom(
        Object.values(tx.view.offers).filter(({ fromId }) => fromId === giver.id).length,
        MOST_PRIZES,
      );
      offerCard(tx, { id: offerId, fromId: giver.id, toId, card: faceOf(card) }, byGm(tx, giver));
    },
  }),

  'offer.accept': command({
    fields: { offerId: id },
    run(tx, command) {
      const offer = mustFind(tx.view.offers, command.offerId);
      if (ownerOf(tx.view, offer.toId) !== tx.seatId) refuse('forbidden');
      for (const each of [offer.fromId, offer.toId]) notDueling(tx, tx.character(each));
      const fault = offerFault(tx.view, offer);
      if (fault) refuseFields(fault);
      const given = mustFind(tx.view.cards, offer.card.id);
      mustFitInRoom(tx, [given], given.copies > 1 ? [] : [given]);
      tx.emit({ type: 'offer.accepted', offer });
      giveUpCopy(tx, given);
      takeCopy(tx, command.id, offer);
    },
  }),

  /** Its recipient turns it down, or its giver takes it back. Only the GM takes back a prize. */
  'offer.drop': command({
    fields: { offerId: id },
    run(tx, { offerId }) {
      const offer = mustFind(tx.view.offers, offerId);
      const givesBack = !offer.prizeOf && ownerOf(tx.view, offer.fromId) === tx.seatId;
      const character = tx.controlled(givesBack ? offer.fromId : offer.toId);
      tx.emit({ type: 'offer.dropped', offer, characterId: character.id, ...byGm(tx, character) });
    },
  }),

  'card.stake': command({
    action: true,
    fields: { cardId: id },
    run(tx, { cardId }) {
      const card = controlledCard(tx, cardId);
      const { characterId } = card;
      mustHaveRoom(mustBeDuelist(tx, characterId).prizes.length, MOST_PRIZES);
      mustHaveCopyToGive(tx, card);
      tx.emit({
        type: 'card.staked',
        characterId,
        card: faceOf(card),
        ...byGm(tx, tx.character(characterId)),
      });
    },
  }),
};

/** A prize goes to the first member of the winning side who is still in play. */
function offerPrize(tx: Transaction, duel: Duel, { characterId: fromId, card }: Prize): void {
  const winners = sidesOf(duel).find((side) => !side.includes(fromId));
  const toId = winners?.find((id) => isInPlay(tx.view.characters[id]));
  if (toId) offerCard(tx, { id: tx.newId(), fromId, toId, card, prizeOf: duel.id });
}

export function offerPrizes(tx: Transaction, duel: Duel, winner: string): void {
  for (const prize of duel.prizes)
    if (captainOf(duel, prize.characterId) !== winner) offerPrize(tx, duel, prize);
}

export function withdrawPrizes(tx: Transaction, duelId: string): void {
  for (const offer of inOrder(tx.view.offers))
    if (offer.prizeOf === duelId) tx.emit({ type: 'offer.dropped', offer });
}

function isStillInDeck({ cards }: View, { id, name }: CardFace): boolean {
  return cardKey(cards[id]?.name ?? '') === cardKey(name);
}

/**
 * An offer lapses when its giver has no such copy any more, or its recipient has left play. A prize then passes to a
 * partner of the recipient's, if its duel is still on a stage.
 */
export function dropLapsedOffers(tx: Transaction): void {
  for (const offer of inOrder(tx.view.offers).reverse()) {
    const { view } = tx;
    const { card, fromId, toId, prizeOf } = offer;
    const offered = Object.values(view.offers).filter((each) => each.card.id === card.id);
    const isThere = isStillInDeck(view, card) && offered.length <= (view.cards[card.id]?.copies ?? 0);
    if (isThere && isInPlay(view.characters[toId])) continue;
    tx.emit({ type: 'offer.dropped', offer });
    const duel = prizeOf && duelById(view, prizeOf);
    if (isThere && duel) offerPrize(tx, duel, { characterId: fromId, card });
  }
}

/** A duel cannot run again once one of its prizes is in the winner's deck, or has been renamed or erased. */
export function mustKeepPrizes(tx: Transaction, before: View): void {
  const { view } = tx;
  for (const { id, prizes } of runningDuels(view)) {
    if (runningDuels(before).some((duel) => duel.id === id)) continue;
    if (id in view.prizesTaken || !prizes.every(({ card }) => isStillInDeck(view, card)))
      refuse('depended_on');
  }
}

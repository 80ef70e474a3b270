import { ownerOf } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { inOrder } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom, type Transaction } from '../../engine/transaction';
import { byGm, mustBeFree, notDueling, notHidden } from '../../play/characters/guards';
import { isInPlay } from '../../play/characters/hindrances';
import { mustBeDuelist } from '../../play/duel/guards';
import { captainOf, runningDuels, type Duel } from '../../play/duel/queries';
import { cardKey, copiesToGive, faceOf, offerFault } from './deck';
import { audienceOfCard, controlledCard } from './deck-commands';
import type { Card, Offer } from './shapes';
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
      const { id: _, ...face } = offer.card;
      writeCard(tx, command.id, offer.toId, { ...face, copies: 1 }, 'gift');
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

export function offerPrizes(tx: Transaction, duel: Duel, winner: string): void {
  for (const { characterId, card } of duel.prizes)
    if (captainOf(duel, characterId) !== winner)
      offerCard(tx, { id: tx.newId(), fromId: characterId, toId: winner, card, prizeOf: duel.id });
}

/** An offer lapses when its giver has no such copy any more, or its recipient has left play. */
export function dropLapsedOffers(tx: Transaction): void {
  for (const offer of inOrder(tx.view.offers).reverse()) {
    const card = tx.view.cards[offer.card.id];
    const offered = Object.values(tx.view.offers).filter((each) => each.card.id === card?.id);
    const isThere = card && cardKey(card.name) === cardKey(offer.card.name) && offered.length <= card.copies;
    if (!isThere || !isInPlay(tx.view.characters[offer.toId])) tx.emit({ type: 'offer.dropped', offer });
  }
}

/** A duel cannot run again once its prize is in the winner's deck. */
export function mustKeepPrizes(tx: Transaction): void {
  if (runningDuels(tx.view).some(({ id }) => id in tx.view.prizesTaken)) refuse('depended_on');
}

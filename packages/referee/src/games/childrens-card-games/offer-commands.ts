import { ownerOf } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { inOrder } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom, type Table } from '../../engine/table';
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

function mustHaveCopyToGive(table: Table, card: Card): void {
  if (copiesToGive(table.view, card) < 1) refuse('no_copy_left', { name: card.name });
}

function offerCard(table: Table, terms: Omit<Offer, 'seq'>, marks: { byGm?: true } = {}): void {
  table.emit({ type: 'card.offered', offer: { ...terms, seq: table.state.seq + 1 }, ...marks });
}

function giveUpCopy(table: Table, card: Card): void {
  const { id: cardId, characterId, copies } = card;
  table.emit(
    copies > 1
      ? { type: 'card.edited', card: { ...card, copies: copies - 1 } }
      : { type: 'card.erased', cardId, characterId },
    audienceOfCard(card),
  );
}

export const offerCommands = {
  'card.offer': command({
    fields: { cardId: id, toId: id },
    run(table, { id: offerId, cardId, toId }) {
      const card = controlledCard(table, cardId);
      const giver = notHidden(table.character(card.characterId));
      notDueling(table, giver);
      if (toId === giver.id) refuseFields({ path: 'toId', code: 'not_a_choice' });
      mustBeFree(table, [['toId', toId]], ['off_stage', 'dead', 'dueling']);
      mustHaveCopyToGive(table, card);
      mustHaveRoom(
        Object.values(table.view.offers).filter(({ fromId }) => fromId === giver.id).length,
        MOST_PRIZES,
      );
      offerCard(table, { id: offerId, fromId: giver.id, toId, card: faceOf(card) }, byGm(table, giver));
    },
  }),

  'offer.accept': command({
    fields: { offerId: id },
    run(table, command) {
      const offer = mustFind(table.view.offers, command.offerId);
      if (ownerOf(table.view, offer.toId) !== table.seatId) refuse('forbidden');
      for (const each of [offer.fromId, offer.toId]) notDueling(table, table.character(each));
      const fault = offerFault(table.view, offer);
      if (fault) refuseFields(fault);
      const given = mustFind(table.view.cards, offer.card.id);
      mustFitInRoom(table, [given], given.copies > 1 ? [] : [given]);
      table.emit({ type: 'offer.accepted', offer });
      giveUpCopy(table, given);
      const { id: _, ...face } = offer.card;
      writeCard(table, command.id, offer.toId, { ...face, copies: 1 }, 'gift');
    },
  }),

  /** Its recipient turns it down, or its giver takes it back. Only the GM takes back a prize. */
  'offer.drop': command({
    fields: { offerId: id },
    run(table, { offerId }) {
      const offer = mustFind(table.view.offers, offerId);
      const givesBack = !offer.prizeOf && ownerOf(table.view, offer.fromId) === table.seatId;
      const character = table.controlled(givesBack ? offer.fromId : offer.toId);
      table.emit({ type: 'offer.dropped', offer, characterId: character.id, ...byGm(table, character) });
    },
  }),

  'card.stake': command({
    action: true,
    fields: { cardId: id },
    run(table, { cardId }) {
      const card = controlledCard(table, cardId);
      const { characterId } = card;
      mustHaveRoom(mustBeDuelist(table, characterId).prizes.length, MOST_PRIZES);
      mustHaveCopyToGive(table, card);
      table.emit({
        type: 'card.staked',
        characterId,
        card: faceOf(card),
        ...byGm(table, table.character(characterId)),
      });
    },
  }),
};

export function offerPrizes(table: Table, duel: Duel, winner: string): void {
  for (const { characterId, card } of duel.prizes)
    if (captainOf(duel, characterId) !== winner)
      offerCard(table, { id: table.newId(), fromId: characterId, toId: winner, card, prizeOf: duel.id });
}

/** An offer lapses when its giver has no such copy any more, or its recipient has left play. */
export function dropLapsedOffers(table: Table): void {
  for (const offer of inOrder(table.view.offers).reverse()) {
    const card = table.view.cards[offer.card.id];
    const offered = Object.values(table.view.offers).filter((each) => each.card.id === card?.id);
    const isThere = card && cardKey(card.name) === cardKey(offer.card.name) && offered.length <= card.copies;
    if (!isThere || !isInPlay(table.view.characters[offer.toId]))
      table.emit({ type: 'offer.dropped', offer });
  }
}

/** A duel cannot run again once its prize is in the winner's deck. */
export function mustKeepPrizes(table: Table): void {
  if (runningDuels(table.view).some(({ id }) => id in table.view.prizesTaken)) refuse('depended_on');
}

import { deckOf, duelOf, limits } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import type { Game } from '.';

const LONG = 'x'.repeat(limits.paragraph);

export const cardGames: Game = {
  ruleset: 'childrens-card-games',
  title: "Children's Card Games",
  flag: 'cards',
  sheet: sampleCardGamesSheet(),
  stat: 'cardGames',
  secretFields: (secret) => ({
    cards: ['Pit', 'Mirror', 'Snare'].map((name) => ({
      name,
      kind: 'trap',
      text: secret(),
      trigger: 'An attack',
      copies: 1,
    })),
  }),
  largestFields: {
    cards: Array.from({ length: 60 }, (_, index) => ({
      name: `Trap ${index}`,
      kind: 'trap',
      text: LONG,
      trigger: LONG,
    })),
  },
  duelMove(view, characterId, chance) {
    const card = chance.pick(deckOf(view, characterId));
    if (card && duelOf(view, characterId)?.turn && chance.percent(15))
      return { type: 'trap.set', characterId, cardId: card.id };
    const prize = deckOf(view, characterId).find(({ name }) => name === 'Pit');
    if (prize && duelOf(view, characterId)?.prizes.length === 0 && chance.percent(10))
      return { type: 'card.stake', cardId: prize.id };
    // Only the first card is ever flipped or given away, so that the others stay secret through the whole run.
    const set = Object.keys(view.faceDown).find((id) => view.faceDown[id]!.card.name === 'Pit');
    return set && chance.percent(30) ? { type: 'trap.flip', trapId: set } : undefined;
  },
  idleMove(view, characterId, chance) {
    const offer = Object.values(view.offers).find(({ toId }) => toId === characterId);
    if (offer) return { type: chance.percent(80) ? 'offer.accept' : 'offer.drop', offerId: offer.id };
    const card = deckOf(view, characterId).find(({ name }) => name === 'Pit');
    const toId = chance.pick(
      Object.values(view.characters).filter(({ id, seatId }) => seatId && id !== characterId),
    )?.id;
    return card && toId && chance.percent(20) ? { type: 'card.offer', cardId: card.id, toId } : undefined;
  },
  features: ['card.offer', 'offer.accept', 'card.stake'],
  reveals: ['trap.flipped', 'card.offered', 'card.staked'],
};

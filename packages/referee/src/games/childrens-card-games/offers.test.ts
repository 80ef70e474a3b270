import { expect, test } from 'vitest';
import { allowanceLeft, deckOf, mysteryCount } from '../../index';
import { cardGamesScene } from '../../testing/scene';

const owl = (copies) => ({ name: 'Owl', kind: 'creature', text: 'Hoots', copies });
const deck = (t, id) => deckOf(t.view, id).map(({ name, copies }) => `${copies} ${name}`);
const offer = (t, cardId) => t.make(t.ann, { type: 'card.offer', cardId, toId: t.b });
const accept = (offerId) => ({ type: 'offer.accept', offerId });

test('C19: an accepted copy replaces a mystery card and uses no allowance, and the giver’s becomes a mystery', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, owl(2));
  t.writeDeck(t.b);
  const offerId = offer(t, cardId);
  expect(t.viewOf(null).offers[offerId].card.name).toBe('Owl');
  t.send(t.bob, accept(offerId));
  expect([deck(t, t.a), deck(t, t.b)]).toEqual([['1 Owl'], ['1 Owl']]);
  expect([mysteryCount(deckOf(t.view, t.a)), allowanceLeft(deckOf(t.view, t.b), 15)]).toEqual([59, 15]);
  t.send(t.bob, accept(offer(t, cardId)));
  expect([deck(t, t.a), t.viewOf(null).cards]).toEqual([[], {}]);
});

test('C19: only the recipient’s owner learns that a card does not fit', () => {
  const t = cardGamesScene();
  t.writeDeck(t.b, owl(4));
  const offerId = offer(t, t.writeDeck(t.a, owl(1))[0]);
  expect(t.refusal(t.bob, accept(offerId)).fields).toMatchObject([{ code: 'too_many_copies' }]);
  expect(t.refusal(t.ann, accept(offerId))).toEqual({ code: 'forbidden' });
});

test('C19: one copy cannot be promised twice, nor change hands during a duel, and its offer lapses with it', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, owl(1));
  const offerId = offer(t, cardId);
  expect(t.code(t.ann, { type: 'card.offer', cardId, toId: t.npc })).toBe('no_copy_left');
  t.startDuel({ duelists: [t.a, t.npc] });
  expect([t.code(t.bob, accept(offerId)), t.code(t.ann, { type: 'card.stake', cardId })]).toEqual([
    'dueling',
    'no_copy_left',
  ]);
  t.undo();
  t.send(t.ann, { type: 'card.erase', cardId });
  expect(t.view.offers).toEqual({});
});

test('C19: a prize is shown, the loser’s goes to the winning captain, and then the duel cannot be undone', () => {
  const t = cardGamesScene();
  const cards = [t.a, t.b].map((id) => t.writeDeck(id, { ...owl(1), name: t.character(id).name })[0]);
  t.startDuel({ duelists: [t.a, t.npc], partners: [[], [t.b]] });
  for (const cardId of cards) t.send(t.gm, { type: 'card.stake', cardId });
  expect(t.viewOf(null).duel.prizes.map(({ card }) => card.name)).toEqual(['Aki', 'Bram']);
  t.act({ type: 'duel.concede', characterId: t.a });
  t.undo();
  expect(t.view.offers).toEqual({});
  t.act({ type: 'duel.concede', characterId: t.a });
  const [prize, ...others] = Object.values(t.view.offers);
  expect([prize.fromId, prize.toId, others]).toEqual([t.a, t.npc, []]);
  expect(t.code(t.ann, { type: 'offer.drop', offerId: prize.id })).toBe('forbidden');
  t.send(t.gm, accept(prize.id));
  expect([deck(t, t.npc), t.code(t.gm, { type: 'action.undo' })]).toEqual([['1 Aki'], 'depended_on']);
});

test('C20: an NPC writes cards without an allowance, but not during its duel', () => {
  const t = cardGamesScene();
  const write = (characterId) => ({
    type: 'deck.write',
    characterId,
    cards: Array.from({ length: 25 }, (_, n) => ({ name: `Owl ${n}`, kind: 'spell' })),
  });
  expect(t.code(t.gm, write(t.a))).toBe('no_allowance');
  t.send(t.gm, write(t.npc));
  expect([deck(t, t.npc).length, t.code(t.gm, { type: 'deck.roll', characterId: t.npc })]).toEqual([
    25,
    null,
  ]);
  t.startDuel({ duelists: [t.a, t.npc] });
  expect(t.code(t.gm, write(t.npc))).toBe('deck_locked');
});

import { expect, test } from 'vitest';
import { allowanceLeft, deckOf, matchesOf, matchOfDuel, mysteryCount } from '../../index';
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

/** Ann's `a` stakes an Owl. */
function staked(fields = () => ({})) {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, owl(2));
  t.startDuel(fields(t));
  t.send(t.ann, { type: 'card.stake', cardId });
  const changes = () =>
    [
      { type: 'card.edit', cardId, card: { ...owl(2), name: 'Not an Owl' } },
      { type: 'card.erase', cardId },
    ].map((command) => t.code(t.ann, command));
  const concede = (characterId) => t.act({ type: 'duel.concede', characterId });
  return { t, cardId, changes, concede, prize: () => Object.values(t.view.offers)[0] };
}

test('C19: a staked card cannot be renamed or erased until its duel has ended and its offer is settled', () => {
  const { t, changes, concede, prize } = staked((t) => ({ partners: [[t.npc], []] }));
  for (const id of [t.a, t.npc]) {
    concede(id);
    expect(changes()).toEqual(['card_staked', 'card_staked']);
  }
  t.send(t.bob, { type: 'offer.drop', offerId: prize().id });
  expect(changes()).toEqual([null, null]);
});

test('C19: a duel does not run again without a card that was staked on it', () => {
  const { t, cardId, concede } = staked();
  concede(t.b);
  t.send(t.ann, { type: 'card.erase', cardId });
  expect(t.code(t.gm, { type: 'action.undo' })).toBe('depended_on');
});

test.each(['before', 'after'])(
  'C19: a captain who retires %s the end leaves the prize to a partner',
  (when) => {
    const { t, concede, prize } = staked((t) => ({ partners: [[], [t.npc]] }));
    concede(t.b);
    if (when === 'after') concede(t.a);
    t.act({ type: 'character.retire', characterId: t.b });
    if (when === 'before') concede(t.a);
    expect(prize().toId).toBe(t.npc);
  },
);

test('C19: a won copy joins the copies of the same card', () => {
  const { t, concede, prize } = staked();
  concede(t.a);
  t.writeDeck(t.b, { ...owl(2), name: 'OWL' });
  t.send(t.bob, accept(prize().id));
  expect(deck(t, t.b)).toEqual(['3 OWL']);
});

test('D12: a result that is taken back withdraws its prize, and stands once that is accepted, also in a later scene', () => {
  const { t, concede, prize } = staked((t) => {
    t.send(t.gm, {
      type: 'tournament.open',
      title: 'Cup',
      format: 'roundRobin',
      entrants: [t.a, t.b, t.npc],
    });
    return { matchId: matchesOf(t.view.tournament).find(({ sides }) => !sides.includes(t.npc)).id };
  });
  const reopen = { type: 'match.reopen', matchId: matchOfDuel(t.view, t.duel.id).id };
  concede(t.a);
  t.send(t.gm, reopen);
  expect(t.view.offers).toEqual({});
  t.undo();
  t.send(t.bob, accept(prize().id));
  t.send(t.gm, { type: 'scene.end' });
  expect(t.code(t.gm, reopen)).toBe('match_stands');
});

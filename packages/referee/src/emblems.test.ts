import { expect, test } from 'vitest';
import { deckOf } from './index';
import { cardGamesScene, shadowsScene } from './testing/scene';

const wolf = { name: 'Yarn Wolf', kind: 'creature', emblem: 'direwolf' };
const shownEmblems = (t) => t.viewOf(null).duel.beat.cards.map(({ emblem }) => emblem);

test('a card keeps its emblem in play and as a gift, and an edit without one leaves it to the name', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, { ...wolf, copies: 2 });
  const offerId = t.make(t.ann, { type: 'card.offer', cardId, toId: t.b });
  t.send(t.bob, { type: 'offer.accept', offerId });
  const [gift] = deckOf(t.view, t.b);
  expect(gift.emblem).toBe('direwolf');
  t.send(t.bob, { type: 'card.edit', cardId: gift.id, card: { name: 'Yarn Wolf', kind: 'creature' } });
  expect(deckOf(t.view, t.b)[0]).not.toHaveProperty('emblem');

  t.startTurns();
  t.send(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames', cards: [cardId] });
  expect(shownEmblems(t)).toEqual(['direwolf']);
});

test('a face-down Trap keeps its emblem from the others', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, { ...wolf, kind: 'trap', trigger: 'A howl' });
  t.startTurns();
  t.send(t.ann, { type: 'trap.set', characterId: t.a, cardId });
  const knows = [t.ann, t.bob, null].map((seatId) => JSON.stringify(t.viewOf(seatId)).includes('direwolf'));
  expect(knows).toEqual([true, false, false]);
});

test('an emblem is a plain name, and never an address', () => {
  const t = cardGamesScene();
  const write = { type: 'card.write', characterId: t.a, card: { ...wolf, emblem: '../api/rooms' } };
  expect(t.refusal(t.ann, write).fields).toMatchObject([{ path: 'card.emblem' }]);
});

test('S10: a sheet remembers the emblem of a named card, and shows it the next time', () => {
  const t = shadowsScene();
  t.startTurns();
  const roll = { type: 'roll.make', characterId: t.a, stat: 'shadows', card: 'Yarn Wolf' };
  t.send(t.ann, { ...roll, emblem: 'direwolf' });
  t.undo();
  expect(t.character(t.a).sheet.emblems).toEqual([{ card: 'Yarn Wolf', emblem: 'direwolf' }]);
  t.send(t.ann, roll);
  expect(shownEmblems(t)).toEqual(['direwolf']);
});

import { expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';

test.each([
  ['bestFriend', false],
  ['rival', false],
  ['other', false],
  ['secretlyHated', true],
  ['secretCrush', true],
])('C18: a relationship of the kind %s starts secret: %s', (kind, secret) => {
  const t = cardGamesScene();
  const tie = { characterId: t.a, kind, text: 'Since school', toId: t.b };
  const events = t.act({ type: 'relationship.add', ...tie, secret: false });
  expect(events).toEqual([
    {
      type: 'relationship.added',
      relationship: { id: t.lastId, seq: t.state.seq, ...tie, toName: 'Bram', secret },
      ...(secret && { audience: { owner: t.a } }),
    },
  ]);
  const sees = [t.gm, t.ann, t.bob, null].map((seatId) => t.lastId in t.viewOf(seatId).relationships);
  expect(sees).toEqual([true, true, !secret, !secret]);
});

test('C18: a relationship is with another character or a name, and free text needs its text', () => {
  const t = cardGamesScene();
  const faults = (fields) =>
    t.refusal(t.ann, { type: 'relationship.add', characterId: t.a, kind: 'rival', ...fields })?.fields;
  expect(faults({ toName: 'The shopkeeper' })).toBeUndefined();
  expect(faults({})).toEqual([{ path: 'toName', code: 'required' }]);
  expect(faults({ toId: t.a })).toEqual([{ path: 'toId', code: 'not_a_choice' }]);
  expect(faults({ toId: t.b, kind: 'other' })).toEqual([{ path: 'text', code: 'required' }]);
});

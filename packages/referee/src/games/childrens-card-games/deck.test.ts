import { describe, expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';
import { deckOf, mysteryCount } from './deck';

const spell = (name, copies = 1) => ({ name, kind: 'spell', copies });
const spells = (count, copies = 1) =>
  Array.from({ length: count }, (_, index) => spell(`Spell ${index}`, copies));
const write = (t, card) => ({ type: 'card.write', characterId: t.a, card });
const sources = (t) => deckOf(t.view, t.a).map(({ source }) => source);

/** Aki has rolled an allowance of 6, and used it all. */
function spent() {
  const t = cardGamesScene();
  t.act({ type: 'deck.roll', characterId: t.a }, 1);
  t.act({ type: 'deck.write', characterId: t.a, cards: spells(6) });
  return t;
}

describe('what fits in a deck', () => {
  test('C13: a card has one of three kinds, and a Trap has a trigger', () => {
    const t = cardGamesScene();
    t.writeDeck(t.a);
    expect(t.refusal(t.ann, write(t, { name: '', kind: 'trap', trigger: ' ', copies: 5 })).fields).toEqual([
      { path: 'card.name', code: 'required' },
      { path: 'card.copies', code: 'too_big', values: { max: 4 } },
      { path: 'card.trigger', code: 'trigger_needed' },
    ]);
    expect(t.refusal(t.ann, write(t, { name: 'Forest', kind: 'land' })).fields).toEqual([
      { path: 'card.kind', code: 'not_a_choice' },
    ]);
  });

  test.each(['Gear Owl', ' gear  OWL ', 'Ｇｅａｒ　Ｏｗｌ'])(
    'C13: there is no fifth copy, spelled "%s"',
    (name) => {
      const t = cardGamesScene();
      t.writeDeck(t.a, spell('Gear Owl', 3));
      expect(t.code(t.ann, write(t, spell(name, 1)))).toBeNull();
      expect(t.refusal(t.ann, write(t, spell(name, 2))).fields).toEqual([
        { path: 'card.copies', code: 'too_many_copies', values: { max: 4 } },
      ]);
    },
  );

  test('C13: there is no 61st card, by any road', () => {
    const t = cardGamesScene();
    const [first] = t.writeDeck(t.a, spell('First', 3), ...spells(14, 4));
    t.send(t.gm, { type: 'downtime.set', on: true });
    t.act(write(t, spell('Last')));
    const full = (path, left = 0) => [{ path: `${path}.copies`, code: 'deck_full', values: { left } }];
    const faults = (command) => t.refusal(t.ann, command).fields;
    expect(faults(write(t, spell('More')))).toEqual(full('card'));
    expect(faults({ type: 'card.edit', cardId: first, card: spell('First', 4) })).toEqual(full('card', 3));
    expect(faults({ type: 'roll.make', characterId: t.a, stat: 'bullshit', mystery: spell('More') })).toEqual(
      full('mystery'),
    );
    const { sheet } = t.character(t.a);
    expect(faults({ type: 'character.create', sheet, cards: spells(16, 4) })).toEqual(full('cards.15'));
  });
});

describe('the allowance', () => {
  test('C14: it is d10 + number, rolled once, before any card is written', () => {
    const t = cardGamesScene();
    const roll = { type: 'deck.roll', characterId: t.a };
    expect(t.code(t.ann, write(t, spell('Early')))).toBe('no_allowance');
    expect(t.act(roll, 7)).toEqual([
      { type: 'deck.rolled', characterId: t.a, draw: 0, dice: [7], allowance: 12 },
    ]);
    expect([t.code(t.ann, roll), t.code(t.gm, roll)]).toEqual(['deck_rolled', 'deck_rolled']);
  });

  test('C14: it counts different cards, and the rest of the 60 are mysteries', () => {
    const t = spent();
    expect(t.refusal(t.ann, write(t, spell('Seventh')))).toEqual({
      code: 'allowance_spent',
      values: { allowance: 6 },
    });
    t.act(write(t, spell('Spell 0', 3)));
    expect(mysteryCount(deckOf(t.view, t.a))).toBe(51);
    const rename = { type: 'card.edit', cardId: t.lastId, card: spell('Seventh') };
    expect(t.code(t.ann, rename)).toBe('allowance_spent');
    t.send(t.ann, { type: 'card.erase', cardId: deckOf(t.view, t.a)[1].id });
    expect(t.code(t.ann, rename)).toBeNull();
  });

  test('C14: cards written together are all written, or none', () => {
    const t = cardGamesScene();
    t.act({ type: 'deck.roll', characterId: t.a }, 1);
    expect(t.code(t.ann, { type: 'deck.write', characterId: t.a, cards: spells(7) })).toBe('allowance_spent');
    expect(sources(t)).toEqual([]);
  });

  test('C14: a character who arrives with a deck keeps it whole, and the table is told', () => {
    const t = cardGamesScene();
    const { sheet } = t.character(t.a);
    const characterId = t.make(t.ann, { type: 'character.create', sheet, cards: spells(9) }, 1);
    expect(t.logOf(null).slice(-2)).toMatchObject([
      { type: 'deck.brought' },
      { type: 'deck.rolled', allowance: 6 },
    ]);
    expect(deckOf(t.viewOf(t.ann), characterId)).toHaveLength(9);
    expect(t.code(t.ann, { type: 'card.write', characterId, card: spell('Tenth') })).toBe('allowance_spent');
  });
});

describe('mystery cards', () => {
  test('C15: downtime lifts the allowance, until the scene ends', () => {
    const t = spent();
    t.send(t.gm, { type: 'downtime.set', on: true });
    t.act(write(t, spell('Seventh')));
    expect(sources(t).at(-1)).toBe('downtime');
    t.send(t.gm, { type: 'scene.end' });
    expect(t.code(t.ann, write(t, spell('Eighth')))).toBe('allowance_spent');
  });

  test.each([
    ['succeeds', [1], true],
    ['succeeds on a reroll', [9, 1], true],
    ['fails', [9], false],
    ['succeeds only on the third reroll', [9, 9, 9, 1], false],
  ])('C15: a Bullshit roll that %s', (_, [first, ...rerolls], written) => {
    const t = spent();
    t.roll(t.a, 'bullshit', first, { mystery: spell('Seventh') });
    t.reroll(t.a, ...rerolls);
    if (t.character(t.a).pending) t.accept(t.a);
    expect(t.logOf(null).at(-1)).toMatchObject({ type: 'mystery.settled', written });
    expect(sources(t).slice(6)).toEqual(written ? ['bullshit'] : []);
    expect(t.view.mysteries).toEqual({});
  });

  test('C15: a duelist’s deck is locked, in downtime too, but for that turn’s Bullshit roll', () => {
    const t = cardGamesScene();
    const [cardId] = t.writeDeck(t.a, spell('Old'));
    t.send(t.gm, { type: 'downtime.set', on: true });
    t.startTurns();
    const changes = [
      write(t, spell('New')),
      { type: 'deck.write', characterId: t.a, cards: [spell('New')] },
      { type: 'card.edit', cardId, card: spell('New') },
      { type: 'card.erase', cardId },
      { type: 'deck.roll', characterId: t.b },
    ];
    for (const change of changes) expect(t.code(t.gm, change)).toBe('deck_locked');
    const mystery = { name: 'New', kind: 'creature' };
    expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames', mystery })).toBe(
      'wrong_stat',
    );
    t.roll(t.a, 'bullshit', 1, { mystery });
    expect(sources(t)).toEqual(['allowance', 'bullshit']);
    expect(t.viewOf(null).duel.field).toMatchObject([{ card: mystery }]);
  });

  test('C13, C15: a card stays a mystery if the deck filled up while its roll was pending', () => {
    const t = cardGamesScene();
    t.writeDeck(t.a);
    t.roll(t.a, 'bullshit', 9, { mystery: spell('Owl', 4) });
    t.act(write(t, spell('Owl')));
    expect(t.reroll(t.a, 1).at(-1)).toEqual({ type: 'mystery.settled', characterId: t.a, written: false });
  });
});

test('a command cannot take the id of cards that were written together, as after an import', () => {
  const t = spent();
  const id = t.lastId;
  t.writeDeck(t.b);
  expect(t.code(t.bob, { id, type: 'deck.write', characterId: t.b, cards: spells(1) })).toBe('id_taken');
});

test('a room’s cards stop growing at their limit, and can still shrink', () => {
  const t = cardGamesScene();
  const cards = Array.from({ length: 60 }, (_, n) => ({
    name: `Trap ${n}`,
    kind: 'trap',
    text: 'x'.repeat(1000),
    trigger: 'y'.repeat(1000),
  }));
  const create = { type: 'character.create', sheet: t.character(t.a).sheet, cards };
  for (let deck = 0; deck < 8; deck++) t.send(t.gm, create);
  expect(t.code(t.gm, create)).toBe('decks_full');
  expect(
    t.code(t.gm, {
      type: 'card.edit',
      cardId: Object.keys(t.view.cards)[0],
      card: { ...cards[0], text: '' },
    }),
  ).toBeNull();
});

import { describe, expect, test } from 'vitest';
import { shadowsScene, stakes } from '../../testing/scene';
import { successOdds } from './rules';

// A mark for each face from 1 to 6: + succeeds, . misses, = matches.
const faces = {
  2: { shadows: '+=....', friendship: '.=++++' },
  3: { shadows: '++=...', friendship: '..=+++' },
  4: { shadows: '+++=..', friendship: '...=++' },
  5: { shadows: '++++=.', friendship: '....=+' },
};

function pools(size) {
  return size === 0
    ? [[]]
    : pools(size - 1).flatMap((pool) => [1, 2, 3, 4, 5, 6].map((face) => [...pool, face]));
}

describe.each([2, 3, 4, 5])('at number %i', (number) => {
  test.each([
    ['shadows', 2],
    ['shadows', 3],
    ['friendship', 2],
    ['friendship', 3],
  ])('S2, S3: every pool of %s with %i dice', (stat, size) => {
    const t = shadowsScene();
    const characterId = t.create(t.ann, { number });
    if (size === 3) t.send(t.gm, { type: 'character.correct', characterId, plotArmor: true });
    const start = t.state;
    const tally = Array(size + 1).fill(0);
    for (const dice of pools(size)) {
      t.state = start;
      const marks = dice.map((face) => faces[number][stat][face - 1]);
      const successes = marks.filter((mark) => mark !== '.').length;
      const armored = size === 2 && marks.includes('=');
      const armor = { type: 'armor.changed', characterId, earnedArmor: armored, plotArmor: armored };
      expect(t.roll(characterId, stat, dice)).toEqual([
        { type: 'roll.made', characterId, purpose: 'free', stat, number, draw: 0, dice, successes },
        ...(armored || size === 3 ? [armor] : []),
      ]);
      tally[successes]++;
    }
    expect(successOdds(stat, number, size)).toEqual(
      tally.map((count) => expect.closeTo(count / 6 ** size, 12)),
    );
  });
});

test('S2: the odds of Shadows at number 4', () => {
  expect(successOdds('shadows', 4, 2).map((chance) => chance * 9)).toEqual(
    [1, 4, 4].map((n) => expect.closeTo(n)),
  );
  expect(successOdds('shadows', 4, 3).map((chance) => chance * 27)).toEqual(
    [1, 6, 12, 8].map((n) => expect.closeTo(n)),
  );
});

/** How many dice each of these rolls by one character gets. */
function poolSizes(t, characterId, ...rolls) {
  return rolls.map((dice) => t.roll(characterId, 'shadows', dice)[0].dice.length);
}

const match = [4, 4, 4];
const plain = [1, 1, 1];

test.each([
  [false, [2, 3, 2, 2]],
  [true, [2, 3, 3, 2]],
])('S3: armor lasts one roll, and a match on that roll renews it: %s', (matchRenewsArmor, sizes) => {
  const t = shadowsScene({ matchRenewsArmor });
  expect(poolSizes(t, t.a, match, match, plain, plain)).toEqual(sizes);
});

describe.each(['plot-armored-protagonist', 'plot-armored-villain'])('the %s', (role) => {
  test('S4: it always has armor, and never a fourth die', () => {
    const t = shadowsScene({ matchRenewsArmor: true });
    expect(poolSizes(t, t.create(t.ann, { role }), plain, match, plain, plain)).toEqual([3, 3, 3, 3]);
  });

  test('S4: under the house rule it earns armor like anyone', () => {
    const t = shadowsScene();
    const characterId = t.create(t.ann, { role });
    t.send(t.gm, { type: 'settings.change', settings: { armorByRole: false } });
    expect(poolSizes(t, characterId, plain, match, plain, plain)).toEqual([2, 2, 3, 2]);
  });
});

const bySuccesses = [
  [6, 6, 6],
  [1, 6, 6],
  [1, 1, 6],
  [1, 1, 1],
];

function armored(settings) {
  const t = shadowsScene(settings);
  for (const characterId of [t.a, t.b])
    t.act({ type: 'character.edit', characterId, sheet: { role: 'plot-armored-villain' } });
  return t;
}

test.each([0, 1, 2, 3])(
  'S5: a conflict with %i successes settles at once, with no reroll or injury',
  (successes) => {
    const t = armored();
    const conflictId = t.openConflict(t.a);
    const won = successes > 0;
    expect(t.roll(t.a, 'shadows', bySuccesses[successes])).toEqual([
      expect.objectContaining({ type: 'roll.made', purpose: 'conflict', successes }),
      {
        type: 'conflict.settled',
        conflictId,
        characterId: t.a,
        won,
        outcome: won ? stakes.win : stakes.lose,
      },
    ]);
    expect(t.character(t.a)).toMatchObject({ pending: null, rerolls: [], injuries: [] });
    expect(t.code(t.ann, { type: 'roll.reroll', characterId: t.a, box: 'shtick' })).toBe('invalid');
  },
);

describe('duels', () => {
  test('S7, D2: more successes take the opening, with either stat, in either order', () => {
    const takenBy = ['-bbb', 'a-bb', 'aa-b', 'aaa-'];
    const t = armored();
    t.startDuel();
    const start = t.state;
    for (const order of [
      ['a', 'b'],
      ['b', 'a'],
    ])
      for (const [a, row] of takenBy.entries())
        for (const [b, side] of [...row].entries()) {
          t.state = start;
          const rolls = { a: ['shadows', bySuccesses[a]], b: ['friendship', bySuccesses[3 - b]] };
          const events = order.flatMap((each) => t.roll(t[each], ...rolls[each]));
          expect(events.at(-1)).toEqual({
            type: 'opening.settled',
            takenBy: t[side] ?? null,
            turn: t[side] ?? t.a,
          });
        }
  });

  test.each([
    [0, [2, 2], [1, 2]],
    [1, [2, 2], [3, 3]],
    [2, [2, 2], [3, 2]],
    [3, [2, 2], [4, 2]],
    [0, [0, 2], [0, 2]],
    [1, [5, 5], [5, 5]],
    [3, [4, 0], [5, 0]],
  ])('S7: a turn with %i successes takes %j to %j', (successes, before, boxes) => {
    const t = armored();
    t.startTurns(...before);
    expect(t.roll(t.a, 'shadows', bySuccesses[successes]).slice(1)).toEqual([{ type: 'duel.moved', boxes }]);
  });

  const goesOn = () => ({ type: 'duel.moved', boxes: [4, 2] });
  test.each([
    [0, false, (t) => ({ winner: t.b, ending: 'finalFailed' })],
    [0, true, goesOn],
    [1, false, goesOn],
    [2, false, (t) => ({ winner: t.a, ending: 'victory' })],
    [3, false, (t) => ({ winner: t.a, ending: 'victory' })],
  ])('S7: a final roll with %i successes, where it forgives: %s', (successes, finalRollForgives, result) => {
    const t = armored({ finalRollForgives });
    t.startTurns(5, 2);
    expect(t.roll(t.a, 'shadows', bySuccesses[successes], { final: true }).slice(1)).toMatchObject([
      result(t),
    ]);
  });

  test('D8: under the house rule a cheer gives plot armor', () => {
    const t = shadowsScene({ cheersHelp: true });
    t.startTurns();
    expect(t.roll(t.npc, 'friendship', [6, 1], { cheer: t.b }).slice(1)).toEqual([
      { type: 'cheer.helped', characterId: t.npc, duelistId: t.b },
      { type: 'armor.changed', characterId: t.b, earnedArmor: true, plotArmor: true },
    ]);
  });
});

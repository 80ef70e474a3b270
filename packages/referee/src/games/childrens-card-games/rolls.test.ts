import { describe, expect, test } from 'vitest';
import { sampleCardGamesSheet } from '../../testing';
import { cardGamesScene } from '../../testing/scene';
import { successFaces } from './rules';

// A row for each number, and in it a mark for each face from 1 to 10: + succeeds, . fails, s needs the specialty.
const faces = {
  2: { cardGames: '.s++++++++', bullshit: '+s........', friendship: '.s++++++++' },
  3: { cardGames: '..s+++++++', bullshit: '++s.......', friendship: '..s+++++++' },
  4: { cardGames: '...s++++++', bullshit: '+++s......', friendship: '...s++++++' },
  5: { cardGames: '....s+++++', bullshit: '++++s.....', friendship: '....s+++++' },
  6: { cardGames: '.....s++++', bullshit: '+++++s....', friendship: '+++++s....' },
  7: { cardGames: '......s+++', bullshit: '++++++s...', friendship: '++++++s...' },
  8: { cardGames: '.......s++', bullshit: '+++++++s..', friendship: '+++++++s..' },
  9: { cardGames: '........s+', bullshit: '++++++++s.', friendship: '++++++++s.' },
};

test.each(Object.keys(faces).map(Number))(
  'C2, C3, C4: every stat, face and specialty at number %i',
  (number) => {
    const t = cardGamesScene();
    const characterId = t.create(t.ann, { number });
    for (const [stat, marks] of Object.entries(faces[number]))
      for (const specialty of [false, true])
        for (let face = 1; face <= 10; face++) {
          const success = marks[face - 1] === '+' || (marks[face - 1] === 's' && specialty);
          const { entries } = t.judge(t.ann, { type: 'roll.make', characterId, stat, specialty }, face);
          expect(entries.map(({ event }) => event)).toEqual([
            {
              seq: t.state.seq + 1,
              at: t.inputs.at,
              type: 'roll.made',
              characterId,
              purpose: 'free',
              stat,
              number,
              draw: 0,
              dice: [face],
              successes: success ? 1 : 0,
              ...(specialty && { specialty }),
              ...(!success && { pending: true }),
            },
          ]);
        }
  },
);

test.each([
  ['cardGames', [8, 7, 6, 5, 4, 3, 2, 1]],
  ['bullshit', [1, 2, 3, 4, 5, 6, 7, 8]],
  ['friendship', [8, 7, 6, 5, 5, 6, 7, 8]],
])('C2, C3: the chances in ten of %s, for the numbers 2 to 9', (stat, tenths) => {
  expect([2, 3, 4, 5, 6, 7, 8, 9].map((number) => successFaces(stat, number, false).length)).toEqual(tenths);
});

test('C4: a specialty claimed before the roll holds for its rerolls, and cannot be claimed after', () => {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1, { specialty: true });
  expect(t.reroll(t.a, 5)[0]).toMatchObject({ dice: [5], successes: 1, specialty: true });
  t.roll(t.b, 'cardGames', 1);
  expect(t.code(t.bob, { type: 'roll.reroll', characterId: t.b, box: 'shtick', specialty: true })).toBe(
    'invalid',
  );
  expect(t.reroll(t.b, 5)[0]).toMatchObject({ dice: [5], successes: 0 });
});

test('C5: the GM may name the stat of a conflict, or leave it to the player', () => {
  const t = cardGamesScene();
  t.openConflict(t.a, { stat: 'friendship' });
  t.openConflict(t.b);
  const stats = ['cardGames', 'bullshit', 'friendship', 'shadows'];
  const codes = (characterId) => stats.map((stat) => t.code(t.gm, { type: 'roll.make', characterId, stat }));
  expect(codes(t.a)).toEqual(['wrong_stat', 'wrong_stat', null, 'invalid']);
  expect(codes(t.b)).toEqual([null, null, null, 'invalid']);
});

describe('the sheet', () => {
  test('C1: a sheet needs every part, and a number from 2 to 9', () => {
    const t = cardGamesScene();
    const faults = (sheet) => t.refusal(t.ann, { type: 'character.create', sheet })?.fields;
    expect(faults({ name: ' ', number: 11, specialties: { cardGames: 'x', bullshit: '' } })).toEqual([
      { path: 'sheet.name', code: 'required' },
      { path: 'sheet.number', code: 'too_big', values: { max: 9 } },
      { path: 'sheet.shtick', code: 'required' },
      { path: 'sheet.deckTheme', code: 'required' },
      { path: 'sheet.specialties.bullshit', code: 'required' },
      { path: 'sheet.specialties.friendship', code: 'required' },
    ]);
    expect([1, 2, 9, 10, 4.5].map((number) => faults(sampleCardGamesSheet({ number }))?.[0].code)).toEqual([
      'too_small',
      undefined,
      undefined,
      'too_big',
      'wrong_type',
    ]);
  });

  test.each([
    ['a roll', (t) => t.roll(t.a, 'cardGames', 10)],
    ['the roll for its deck', (t) => t.writeDeck(t.a)],
  ])('C1: after %s only the GM changes the number', (_, roll) => {
    const t = cardGamesScene();
    const edit = (number) => ({ type: 'character.edit', characterId: t.a, sheet: { number } });
    t.send(t.ann, edit(3));
    roll(t);
    expect([t.code(t.ann, edit(4)), t.code(t.ann, edit(3))]).toEqual(['number_fixed', null]);
    expect(t.when(t.gm, edit(4))).toEqual([
      { type: 'character.edited', characterId: t.a, changes: { number: 4 }, byGm: true },
    ]);
  });
});

describe('the opening', () => {
  // The challenger's number is 5 and the defender's 3, so a failed die can be higher than one that succeeded.
  function opening() {
    const t = cardGamesScene();
    t.act({ type: 'character.edit', characterId: t.b, sheet: { number: 3 } });
    t.startDuel();
    return t;
  }

  test.each([
    ['challenger', ['a', 'b']],
    ['defender', ['b', 'a']],
  ])('C6, D2: every pair of faces, the %s rolling first', (_, order) => {
    // A row for each of the challenger's faces, and in it who takes the opening at each of the defender's.
    const takenBy = [
      '---bbbbbbb',
      '---bbbbbbb',
      '---bbbbbbb',
      '---bbbbbbb',
      '---bbbbbbb',
      'aaaaa-bbbb',
      'aaaaaa-bbb',
      'aaaaaaa-bb',
      'aaaaaaaa-b',
      'aaaaaaaaa-',
    ];
    const t = opening();
    const start = t.state;
    for (let a = 1; a <= 10; a++)
      for (let b = 1; b <= 10; b++) {
        t.state = start;
        for (const side of order) {
          t.roll(t[side], 'cardGames', { a, b }[side]);
          if (t.character(t[side]).pending) t.accept(t[side]);
        }
        const taker = t[takenBy[a - 1][b - 1]] ?? null;
        expect(t.log.at(-1).event).toMatchObject({ type: 'opening.settled', takenBy: taker });
        expect(t.duel).toMatchObject({
          phase: 'turns',
          turn: taker ?? t.a,
          boxes: { [t.a]: Number(taker === t.a), [t.b]: Number(taker === t.b) },
        });
      }
  });

  test('C6: the opening is Card Games, once each', () => {
    const t = opening();
    const roll = (stat) => t.code(t.ann, { type: 'roll.make', characterId: t.a, stat });
    expect([roll('bullshit'), roll('friendship')]).toEqual(['wrong_stat', 'wrong_stat']);
    t.roll(t.a, 'cardGames', 7);
    expect(roll('cardGames')).toBe('not_your_turn');
  });

  test.each([
    ['a reroll that is higher takes it', [9], 'a'],
    ['a reroll that is lower does not', [6], 'b'],
    ['a second reroll counts', [1, 9], 'a'],
    ['a third reroll misses its goal, however high', [1, 1, 10], 'b'],
  ])('C6: the opening waits for rerolls, and %s', (_, rerolls, taker) => {
    const t = opening();
    t.roll(t.a, 'cardGames', 1);
    t.roll(t.b, 'cardGames', 8);
    expect(t.duel.phase).toBe('opening');
    t.reroll(t.a, ...rerolls);
    expect(t.duel).toMatchObject({ turn: t[taker], boxes: { [t[taker]]: 1 } });
  });

  test('C4, C6: a specialty counts in the opening', () => {
    const t = opening();
    t.roll(t.a, 'cardGames', 5, { specialty: true });
    expect(t.roll(t.b, 'cardGames', 4).at(-1)).toEqual({ type: 'opening.settled', takenBy: t.a, turn: t.a });
  });
});

test('C7: a turn is Card Games or Bullshit; success marks a box and failure clears one', () => {
  const t = cardGamesScene();
  t.startTurns(5, 2);
  for (const final of [false, true])
    expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'friendship', final })).toBe(
      'wrong_stat',
    );
  t.roll(t.a, 'cardGames', 1);
  expect(t.accept(t.a).at(-1)).toEqual({ type: 'duel.moved', boxes: [4, 2] });
  expect(t.roll(t.b, 'bullshit', 1, { narration: 'I had it all along' })).toEqual([
    {
      type: 'roll.made',
      characterId: t.b,
      purpose: 'turn',
      stat: 'bullshit',
      number: 5,
      draw: 3,
      dice: [1],
      successes: 1,
      narration: 'I had it all along',
    },
    { type: 'duel.moved', boxes: [4, 3] },
  ]);
});

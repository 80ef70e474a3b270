import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { rollFree } from './free-dice';

function roll(line): any {
  let calls = 0;
  return rollFree(line, (bytes) => createHash('sha256').update(`${calls++}`).digest().subarray(0, bytes));
}

test.each([
  ['2d6+1', '2d6+1', ''],
  ['2D6 + 1 a label', '2d6+1', 'a label'],
  ['2 d 6+1', '2d6+1', ''],
  ['２Ｄ６　＋１', '2d6+1', ''],
  ['２ｄ６－１　攻擊，全力！', '2d6-1', '攻擊，全力！'],
  ['2d6+1攻擊', '2d6+1', '攻擊'],
  ['d%', 'd%', ''],
  ['Ｄ％ luck', 'd%', 'luck'],
  ['2d6 3 goblins', '2d6', '3 goblins'],
  ['4D6KH3 # Strength', '4d6kh3', 'Strength'],
  ['( 1d4 + 1 ) x 2 Damage', '(1d4+1)*2', 'Damage'],
  ['2d6，攻擊', '2d6', '攻擊'],
  ['2d6+1：攻擊，全力', '2d6+1', '攻擊，全力'],
  ['2d6——攻擊', '2d6', '攻擊'],
  ['2d6－攻擊', '2d6', '攻擊'],
  ['2d6- attack', '2d6', 'attack'],
  ['2d6, attack', '2d6', 'attack'],
  ['2d6 : attack', '2d6', 'attack'],
  ['2d6: attack', '2d6', 'attack'],
  ['2d6 - sneak attack', '2d6', 'sneak attack'],
  ['2d6 - 1 – a feint', '2d6-1', 'a feint'],
  ['2d6 - d4', '2d6-d4', ''],
  ['{1d6, 1d8}, both', '{1d6,1d8}', 'both'],
  ['2d6 kh1', '2d6kh1', ''],
  ['4d6 KH 3 Strength', '4d6kh3', 'Strength'],
  ['2d20 kl', '2d20kl1', ''],
  ['4d6 dl1 + 2', '4d6dl1+2', ''],
  ['3d6 ! r < 2', '3d6!r<2', ''],
  ['1d10 < 5', '1d10<5', ''],
  ['２ｄ６　＞＝　７　攻擊', '2d6>=7', '攻擊'],
  ['5d10 >= 8 f < 2 climb', '5d10>=8f<2', 'climb'],
  ['1d10 [luck]', '1d10', '[luck]'],
  ['2d6 khan', '2d6', 'khan'],
  ['2d6 max damage', '2d6', 'max damage'],
  ['1d20 attack - 2nd try', '1d20', 'attack - 2nd try'],
  ['1d6 rooms 3-4', '1d6', 'rooms 3-4'],
  ['1d20 vs DC 15', '1d20', 'vs DC 15'],
  ['1d20 to dodge R2D2', '1d20', 'to dodge R2D2'],
  ['1d20: with my +1 sword', '1d20', 'with my +1 sword'],
  ['1d20 # +1 sword, then 2d6', '1d20', '+1 sword, then 2d6'],
  ...[
    ['2d6 fire + 1d4 ice', '2d6+1d4'],
    ['2d6 fire + 1d4 cold iron - d4 armor + 2', '2d6+1d4-d4+2'],
    ['1d10 [luck] + 2', '1d10+2'],
    ['1d10[luck]+2[skill]-1 [wound]', '1d10+2-1'],
    ['1d10 [luck] < 5', '1d10<5'],
    ['2d6 (fire) * 2', '2d6*2'],
    ['1d20 to hit +5', '1d20+5'],
    ['1d20 save - 2', '1d20-2'],
    ['2d6火焰＋1d4冰霜＋2力量', '2d6+1d4+2'],
  ].map(([line, notation]) => [line, notation, line]),
  ['4df', '4dF', ''],
  ['1d20 <b>bold</b>', '1d20', '<b>bold</b>'],
])('%s is read as %s', (line, notation, label) => {
  expect(roll(line)).toEqual({ ...roll(notation), notation, label });
});

test.each([
  '1d20 attack 2d6 damage',
  '2d6 fire, 1d4 ice',
  '2d6：火焰+1d4',
  '1d20 with my +1 sword',
  '1d20 attack - 3 goblins',
  '2d6 fire-1',
  '2d6 attack >= 7',
  '2d6 fire kh1',
  '2d6+1 kh1',
  '2d6 r1',
])('%s is refused, as its label may be part of the roll', (line) => expect(roll(line)).toBe('dice_in_label'));

test('the total is that of the dice, and dropped and replaced faces are listed too', () => {
  const { dice, total, detail } = roll('2d6+1');
  expect([total, detail]).toEqual([dice[0] + dice[1] + 1, `[${dice.join(', ')}]+1`]);
  const kept = roll('4d6kh3');
  expect([kept.dice.length, kept.total]).toEqual([
    4,
    kept.dice.reduce((a, b) => a + b) - Math.min(...kept.dice),
  ]);
  expect(roll('20d2r').dice).toContain(1);
  expect(new Set(roll('100dF').dice)).toEqual(new Set([-1, 0, 1]));
  expect(new Set(roll('100d6').dice)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test.each([
  '101d6',
  '60d6+41d4',
  '1000d6',
  '99999999999999999999d6',
  '100d6!',
  '1d6!>0',
  '1d6r<7',
  '{50d6,51d6}',
  '(99*99)d6',
])('%s is too many dice', (line) => expect(roll(line)).toBe('too_many_dice'));

test.each([
  ...[
    'hello',
    '2d',
    'd',
    '7',
    '1+1',
    '0d6',
    '1d0',
    '2d6+',
    '2d6 + x',
    '2d6 2d8',
    '2d6, 2d8',
    '2d6 - x',
    '2d6 - floor(1d4',
    '2d6 -',
    '2d6 - 1d',
    '2d6, +1',
    '2d6+1,5',
    '2d6*1,000',
    '2d6 +',
    '1d6/0',
    '1d1!',
    '1d6*9^9^9',
  ],
  `${'('.repeat(40)}1d6${')'.repeat(40)}`,
  '1d6+'.repeat(49),
])('%s is nonsense', (line) => expect(roll(line)).toBe('bad_notation'));

test.each([
  ['1d20+5 > 15', '1d20+5', ' > 15', ''],
  ['1d20 + 1d4 >= 15 climb', '1d20+1d4', ' >= 15', 'climb'],
  ['（２ｄ６－１）＜７', '(2d6-1)', ' < 7', ''],
])('%s compares the whole sum', (line, sum, comparison, label) => {
  expect(roll(line)).toEqual({ ...roll(sum), notation: sum + comparison, label });
});

import { expect, test } from 'vitest';
import { freeRollResult } from './free-roll';

test.each([
  ['2d6+1', '[3, 5]+1', 9, '[3, 5]+1 = 9'],
  ['(1d4+1)*2', '([3]+1)*2', 8, '([3]+1)*2 = 8'],
  ['4d6kh3', '[2d, 6, 4, 5]', 15, '[2 (dropped), 6, 4, 5] = 15'],
  ['{1d6,1d8}kh1', '{([2])d, [7]}', 7, '{([2]) (dropped), [7]} = 7'],
  ['2d6!>=5', '[5!, 1, 2]', 8, '[5 (exploded), 1, 2] = 8'],
  ['2d6ro<2cs=6', '[6ro**, 3]', 9, '[6 (rerolled and critical), 3] = 9'],
  ['2d6>=4+1', '[3, 6*]+1', 2, '[3, 6 (success)]+1 = 2'],
  ['2d6>=7', '[3, 6]', 0, '[3, 6]. Dice that are at least 7: 0 of 2. Their sum, 9, is at least 7.'],
  ['2d6>=7', '[3, 1]', 0, '[3, 1]. Dice that are at least 7: 0 of 2. Their sum, 4, is less than 7.'],
  ['1d10<5', '[5]', 0, '[5], which is at least 5.'],
  ['1d10<5', '[4*]', 1, '[4 (success)], which is less than 5.'],
  [
    '3d6kh2>3',
    '[4d*, 5*, 6*]',
    2,
    '[4 (dropped), 5 (success), 6 (success)]. Dice that are more than 3: 2 of 2. Their sum, 11, is more than 3.',
  ],
  [
    '2d10>=8f<2',
    '[9*, 1_]',
    0,
    '[9 (success), 1 (failure)]. Dice that are at least 8: 1 of 2. Their sum, 10, is at least 8. Successes less failures: 0.',
  ],
])('%s, stored as %s, is put in words', (notation, detail, total, words) => {
  expect(freeRollResult({ notation, detail, total }, { locale: 'en' })).toBe(words);
});

test.each([
  ['4d6kh3', '[2d, 6, 4, 5]', 15, '[2（捨棄）, 6, 4, 5] = 15'],
  ['2d6>=7', '[3, 6]', 0, '[3, 6]。2 顆骰子中有 0 顆達到 7。總和為 9，達到 7。'],
])('%s is put in Chinese', (notation, detail, total, words) => {
  expect(freeRollResult({ notation, detail, total }, { locale: 'zh-TW' })).toBe(words);
});

test.each([
  ['[11]+5', 16, '[11]+5 = 16, which is more than 15'],
  ['[10]+5', 15, '[10]+5 = 15, which is at most 15'],
])('a sum of %s is compared as a whole', (detail, total, words) => {
  expect(freeRollResult({ notation: '1d20+5 > 15', detail, total }, { locale: 'en' })).toBe(words);
});

import { expect, test } from 'vitest';
import { clamp, wrap } from './wrap';

const within = (most) => (line) => [...line].length <= most;

test('English breaks between words, and keeps its line breaks and its marks with their words', () => {
  expect(wrap('Rise, "Noodle Dragon"!\nGo', within(12))).toEqual(['Rise,', '"Noodle', 'Dragon"!', 'Go']);
});

test.each([5, 6, 7, 8, 9, 10])('Chinese in lines of %i never strands a mark or loses a character', (most) => {
  const text = '出來吧，「千麵之龍」！我的回合，抽牌。你已經（真的）輸了……';
  const lines = wrap(text, within(most));
  expect(lines.join('')).toBe(text);
  expect(lines.filter((line) => !within(most)(line) || /^[，」！。）…]|[「（]$/.test(line))).toEqual([]);
});

test('a word that is longer than a line is cut, but never inside a character', () => {
  expect(wrap('AAAAAAA', within(3))).toEqual(['AAA', 'AAA', 'A']);
  expect(wrap('👍🏽👍🏽', within(3))).toEqual(['👍🏽', '👍🏽']);
});

test('too many lines end in an ellipsis that fits', () => {
  expect(clamp(['abc', 'def', 'g'], 2, within(3))).toEqual(['abc', 'de…']);
  expect(clamp(['abc', 'def'], 2, within(3))).toEqual(['abc', 'def']);
});

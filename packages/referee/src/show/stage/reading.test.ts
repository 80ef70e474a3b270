import { expect, test } from 'vitest';
import { PAGE_WIDTH, pagesOf, widthOf } from './reading';

test.each([
  ['Chinese', '這是一句很長的台詞，說了又說。'.repeat(30)],
  ['Chinese with no stops', '決鬥'.repeat(200)],
  ['one endless word', 'a'.repeat(900)],
  ['one endless run of brackets', '「'.repeat(300)],
  ['emoji', '👩‍👩‍👧'.repeat(90)],
  ['many short lines', 'Go\n\n'.repeat(50)],
])('%s fits its pages, and loses nothing', (_, text) => {
  const pages = pagesOf(text);
  expect(pages.length).toBeGreaterThan(1);
  expect(Math.max(...pages.map(widthOf))).toBeLessThanOrEqual(PAGE_WIDTH + 2);
  expect(pages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(pages.filter((page) => /^[，。\u200d]/.test(page))).toEqual([]);
});

test.each([
  ['between sentences', `${'天亮了，'.repeat(15)}電話又響了。`, '「看來你們找到哥布林了。」'],
  ['within a quotation', `${'天亮了，'.repeat(15)}電話又響了。`, '「『那個』在哪裡？」'],
  ['between words', 'word '.repeat(27).trim(), ' (whispered) and so on'],
])('an opening mark turns the page with its words, %s', (_, first, second) => {
  expect(pagesOf(first + second)).toEqual([first, second.trim()]);
});

test('no page holds only a closing mark, however long the line', () => {
  for (const ending of ['。」', '！？」', '……』」', '。'])
    for (const words of ['決', '決鬥，', 'go '])
      for (let length = 20; length < 150; length++) {
        const pages = pagesOf(`「${words.repeat(length)}場${ending}`);
        expect(pages.filter((page) => !/^「?\p{L}/u.test(page))).toEqual([]);
      }
});

test('a sentence that is longer than a page turns at a comma', () => {
  const pages = [
    '「你以為這樣就能打倒我嗎，我從來沒有忘記十年前在港口發生的那件事，也沒有忘記你奪走我哥哥卡片時的表情，',
    '所以今天我一定要在所有人面前把你徹底擊敗，讓你再也無法踏進這座決鬥場。」',
  ];
  expect(pagesOf(pages.join(''))).toEqual(pages);
});

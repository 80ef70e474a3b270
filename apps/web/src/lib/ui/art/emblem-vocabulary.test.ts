import { expect, test } from 'vitest';
import { labelOf, searchEmblems, suggestEmblem } from './emblem-vocabulary';

test.each([
  ['Yarn Wolf', 'wolf-head'],
  ['毛線狼', 'wolf-head'],
  ['Cardigan Kraken', 'giant-squid'],
  ['ＷＯＬＶＥＳ!', 'wolf-head'],
  ['Three Foxes', 'fox-head'],
  ["The Puppies' Revenge", 'sitting-dog'],
  ['Sword of the Moon', 'broadsword'],
  ['Moon Sword', 'broadsword'],
  ['Umbrella of Fire', 'umbrella'],
  ['Hot Dogs', 'hot-dog'],
  ['熱狗', 'hot-dog'],
  ['龍捲風', 'tornado'],
  ['馬鈴薯', 'potato'],
  ['貓頭鷹', 'owl'],
])('%s suggests %s', (name, emblem) => expect(suggestEmblem(name)).toBe(emblem));

test.each([
  'Catastrophe',
  'Bates',
  'Guinea Pig',
  'Giraffe',
  '長頸鹿',
  '河馬',
  '馬上',
  '印象',
  'constructor',
  '🙂',
  '',
])('"%s" gets a sigil, and no wrong animal', (name) =>
  expect(suggestEmblem(name)).toMatch(/^abstract-\d{3}$/),
);

test('a search in either language finds the meant emblem first, and then its relatives in the whole set', () => {
  const all = ['anvil', 'direwolf', 'wolf-head', 'wolf-howl'];
  for (const query of ['wolves', '狼']) expect(searchEmblems(query, all).slice(0, 2)).toEqual(all.slice(2));
  expect(searchEmblems('dire', all)).toEqual(['direwolf']);
  expect([searchEmblems('zzzz', all), searchEmblems('???', all)]).toEqual([[], []]);
  expect([labelOf('wolf-head', 'zh-TW'), labelOf('wolf-head', 'en')]).toEqual(['狼', 'wolf head']);
});

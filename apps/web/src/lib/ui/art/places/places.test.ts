import { backdrops } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { drawPlace } from './draw';
import { suggestedBackdrop } from './suggest';

test('every place has its own drawing by day and by night', () => {
  const drawings = backdrops.map((backdrop) => JSON.stringify(drawPlace(backdrop)));
  expect(new Set(drawings).size).toBe(backdrops.length);
  for (const drawing of drawings) expect(drawing).not.toMatch(/NaN|null|undefined/);
});

test.each([
  ['The School Cafeteria', '學校餐廳', 'cafeteria'],
  ['After school', '放學後', 'classroom'],
  ['On the school roof', '學校頂樓', 'rooftop'],
  ['The Night Market', '士林夜市', 'market-night'],
  ['Midnight at the docks', '午夜的碼頭', 'docks-night'],
  ['Grandpa’s card shop', '爺爺的卡片店', 'shop'],
  ['The Regional Finals', '地區決賽', 'stadium'],
  ['The Pharaoh’s Tomb', '法老之墓', 'tomb'],
  ['Into the Shadow Realm', '暗影領域', 'shadows'],
  ['A meeting at Goldwater Corp', '金水集團的會議室', 'boardroom'],
  ['Follow that van!', '追上那輛貨車！', 'highway'],
])('"%s" and "%s" suggest %s', (english, chinese, backdrop) => {
  expect([english, chinese].map(suggestedBackdrop)).toEqual([backdrop, backdrop]);
});

test('a place is not found inside another word', () => {
  for (const title of ['The Seating Plan', 'A Label Vanishes', 'Important Homework'])
    expect(suggestedBackdrop(title)).toMatch(/^(street|rooftop|stadium)-night$/);
});

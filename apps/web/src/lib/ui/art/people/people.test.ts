import { createHash } from 'node:crypto';
import { locales } from '@plot-armor/messages';
import { cardGamesSurprise, readyMades, surprise } from '@plot-armor/messages/cast';
import { lookParts, rulesets } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { moods } from '../moods';
import { seededBy } from '../seed';
import { fittingLook, lookOf, shuffledLook } from './choose';
import { drawPerson } from './draw';
import { titles } from './hints';

const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test.each(Object.entries(lookParts))('every choice of %s is drawn differently', (part, choices) => {
  const drawings = choices.map((choice) => drawPerson({ [part]: choice }));
  expect(distinct(drawings)).toBe(choices.length);
  expect(JSON.stringify(drawings)).not.toMatch(/NaN|null|undefined/);
});

test('every kind of person has every expression, also behind a mask', () => {
  for (const kind of lookParts.kind) {
    const faces = [undefined, ...moods].map((mood) => drawPerson({ kind, eyewear: 'fullMask' }, mood));
    expect(distinct(faces)).toBe(moods.length + 1);
  }
  expect(drawPerson({}, 'a label of my own')).toEqual(drawPerson({}));
});

test('a name gives the look that it always gave, so that stored characters keep their faces', () => {
  expect(Object.values(lookOf({ name: 'Vesper' })).join(' ')).toMatchInlineSnapshot(
    `"human teen slim brown round sharp red smirk scar long teal none robe purple gold goggles glasses none cards"`,
  );
  const names = [
    ...Array.from({ length: 500 }, (_, number) => `Duelist ${number}`),
    ...titles.flatMap(([english, chinese]) => `${english}|${chinese}`.split('|')),
  ];
  // A part that the maker gains later is left out, and has its first choice in all of these.
  const looks = names.map((name) => Object.values(lookOf({ name })).slice(0, 19));
  expect(createHash('sha256').update(looks.join('\n')).digest('hex')).toMatchInlineSnapshot(
    `"520901d8ab447f7a8f2b433a4ca0f6858fd66e1495d5317bd339b745af647c0e"`,
  );
});

test('a name that says who someone is gives a look to match, unless they have their own', () => {
  for (const name of ['Granny Checkmate', '將軍奶奶'])
    expect(lookOf({ name })).toMatchObject({ age: 'old', hair: 'bun' });
  expect(lookOf({ name: 'Catherine' }).kind).toBe('human');
  expect(lookOf({ name: 'Granny', look: { hair: 'mohawk' } })).toMatchObject({ age: 'teen', hair: 'mohawk' });
});

test('six newcomers to a table share no hairstyle, hair color or outfit color', () => {
  for (let table = 0; table < 20; table++) {
    const looks = [];
    while (looks.length < 6) looks.push(fittingLook({ name: '' }, looks, `${table} ${looks.length}`));
    for (const part of ['hair', 'hairColor', 'outfitColor'])
      expect(distinct(looks.map((look) => look[part]))).toBe(6);
  }
});

test('a shuffle keeps the locked parts, and can reach every choice of the others', () => {
  const random = seededBy('shuffle');
  const locked = { age: 'child', mark: 'beard' };
  const looks = Array.from({ length: 600 }, () => shuffledLook([], locked, random));
  for (const look of looks) expect(look).toMatchObject(locked);
  for (const part of ['kind', 'hat', 'holding'])
    expect(new Set(looks.map((look) => look[part]))).toEqual(new Set(lookParts[part]));
});

test.each(locales)('a surprise in %s wears what its sheet says', (locale) => {
  const lookAt = (sheet) => fittingLook(sheet, [], 'seed');
  const outfits = [0.15, 0.35, 0.75, 0.85].map((roll) => lookAt(surprise(locale, () => roll)).outfit);
  expect(outfits).toEqual(['cape', 'labCoat', 'armor', 'apron']);
  expect(lookAt(cardGamesSurprise(locale, () => 0.35).sheet).age).toBe('child');
});

test('no two ready-made characters have the same hair and outfit, and Norman Human is three raccoons', () => {
  const cast = rulesets.flatMap((ruleset) => readyMades(ruleset, 'en')).map(({ character }) => character);
  expect(distinct(cast.map(({ look }) => [look.hair, look.hairColor, look.outfit]))).toBe(cast.length);
  expect(cast.find(({ sheet }) => sheet.name === 'Norman Human').look.kind).toBe('raccoons');
});

import { deckOf, lineMoments, rulesets, styles } from '@plot-armor/referee';
import { TestTable } from '@plot-armor/referee/testing';
import { describe, expect, test } from 'vitest';
import {
  cardGamesSurprise,
  linesOf,
  practiceScripts,
  readyMades,
  sayIn,
  surprise,
  temperamentLines,
} from './index';
import { rungsFor } from './ladder';

describe.each(['en', 'zh-TW'])('in %s', (locale) => {
  test.each(rulesets)('the referee takes each of the six ready-made characters of %s whole', (ruleset) => {
    const table = new TestTable(ruleset);
    const cast = readyMades(ruleset, locale);
    expect(new Set(cast.map(({ character }) => character.sheet.name)).size).toBe(6);
    for (const { character } of cast) {
      const id = table.make(table.ann, { type: 'character.create', ...character });
      expect(table.view.characters[id].sheet).toEqual(character.sheet);
      expect(deckOf(table.view, id)).toMatchObject(character.cards ?? []);
      expect(/\p{Script=Han}/u.test(character.sheet.name)).toBe(locale === 'zh-TW');
    }
  });

  test.each(rulesets)('T11: every rival of %s has lines of its own for each moment', (ruleset) => {
    const table = new TestTable(ruleset);
    const rungs = rungsFor(table.view, '', locale);
    const voices = [
      ...rungs.map(({ character }) => character.lines),
      linesOf(sayIn(locale), practiceScripts[ruleset].lines),
      ...styles.map((style) => temperamentLines(sayIn(locale), style)),
    ];
    for (const lines of voices) {
      const id = table.make(table.gm, { type: 'character.create', ...rungs[0].character, lines });
      expect(lineMoments.filter((moment) => table.view.characterLines[id][moment].length === 0)).toEqual([]);
      expect(lines.move.filter((line) => line.includes('{card}')).length).toBeGreaterThanOrEqual(2);
    }
    const all = voices.flatMap((lines) => Object.values(lines).flat());
    expect(all.filter((line, index) => all.indexOf(line) !== index)).toEqual([]);
    expect(all.filter((line) => /\p{Script=Han}/u.test(line) !== (locale === 'zh-TW'))).toEqual([]);
  });

  test('each ready-made deck has every kind of card, and at most its number + 3 different ones', () => {
    for (const { character } of readyMades('childrens-card-games', locale)) {
      expect(new Set(character.cards.map(({ kind }) => kind)).size).toBe(3);
      expect(character.cards.length).toBeLessThanOrEqual(character.sheet.number + 3);
    }
  });

  test('every word of "surprise me" in Children’s Card Games makes a duelist with a whole deck', () => {
    const table = new TestTable('childrens-card-games');
    const made = Array.from({ length: 16 }, (_, step) => cardGamesSurprise(locale, () => (step + 0.5) / 16));
    expect(new Set(made.map(({ sheet }) => sheet.deckTheme)).size).toBe(12);
    for (const character of made) {
      const id = table.make(table.gm, { type: 'character.create', ...character });
      expect(table.view.characterLines[id].move).toHaveLength(7);
      const written = deckOf(table.view, id);
      expect(written).toMatchObject(character.cards);
      expect(written.map(({ text, trigger }) => [text, trigger].filter(Boolean).length)).toEqual([
        1, 1, 1, 2,
      ]);
    }
  });

  test('S1: every word of "surprise me" makes a sheet that the referee takes', () => {
    const table = new TestTable('shadows-and-friendship');
    const sheets = Array.from({ length: 16 }, (_, step) => surprise(locale, () => (step + 0.5) / 16));
    expect(new Set(sheets.map(({ name }) => name)).size).toBe(16);
    for (const sheet of sheets) {
      const id = table.make(table.ann, { type: 'character.create', sheet });
      expect(table.view.characters[id].sheet).toEqual(sheet);
    }
  });
});

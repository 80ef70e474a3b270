import { locales } from '@plot-armor/messages';
import { deckCsv, readDeckList } from '@plot-armor/protocol/deck-list';
import { cardKinds } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { deckWords } from './words';

test.each(locales)('a deck exported in %s is read back', (locale) => {
  const cards = cardKinds.map((kind) => ({
    name: `A ${kind}`,
    kind,
    copies: '2',
    text: 'Hm',
    trigger: 'Ha',
  }));
  const list = readDeckList(deckCsv(cards, deckWords(locale)));
  expect(list).toMatchObject({ rows: cards, skipped: [], ignoredColumns: [], headless: false });
});

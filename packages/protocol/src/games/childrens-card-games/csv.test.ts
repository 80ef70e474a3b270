import { cardKey, cardKinds } from '@plot-armor/referee';
import { cardDraft } from '@plot-armor/referee/server';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckCsv, readDeckList, reviewRows } from './deck-list';

const words = {
  ...{ name: 'Name', kind: 'Kind', copies: 'Copies', text: 'Text', trigger: 'Trigger' },
  ...{ creature: 'Creature', spell: 'Spell', trap: 'Trap' },
};
const open = { deck: [], allowance: null, downtime: false };

const awkward = fc.constantFrom(
  ...`= + - @ ' " , ; | \t \n 3x x3 7 007 Name Kind Total Traps 陷阱 #main { sep=; \uFEFF`.split(' '),
  ' ',
);
const text = fc.string({
  unit: fc.oneof(awkward, awkward, fc.string({ unit: 'grapheme', maxLength: 2 })),
  maxLength: 5,
});
const card = fc
  .record({
    name: text,
    kind: fc.constantFrom(...cardKinds),
    copies: fc.integer({ min: 1, max: 4 }),
    text,
    trigger: text,
  })
  .map((draft) => cardDraft.safeParse(draft).data)
  .filter(Boolean);

test('a random deck comes back from its CSV unchanged', () => {
  const deck = fc.uniqueArray(card, { minLength: 1, maxLength: 15, selector: ({ name }) => cardKey(name) });
  const roundTrip = fc.property(deck, (cards) => {
    expect(reviewRows(readDeckList(deckCsv(cards, words)).rows, open).cards).toEqual(cards);
  });
  fc.assert(roundTrip, { numRuns: 500, seed: 6 });
});

test('a spreadsheet is given UTF-8, and no cell that it would run or convert', () => {
  const cards = [
    { name: '=1+1', kind: 'trap', copies: 2, text: '+500 life', trigger: '@dawn' },
    { name: '1/2', kind: 'spell', copies: 1, text: 'a;=1+1', trigger: "'-'" },
  ];
  expect(deckCsv(cards, words)).toBe(
    `\uFEFFName,Kind,Copies,Text,Trigger\r\n'=1+1,Trap,2,'+500 life,'@dawn\r\n'1/2,Spell,1,"a;=1+1",''-'\r\n`,
  );
});

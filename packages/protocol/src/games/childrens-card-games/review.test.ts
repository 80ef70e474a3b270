import { deckOf } from '@plot-armor/referee';
import { sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { readDeckList, reviewRows } from './deck-list';

const open = { deck: [], allowance: null, downtime: false };
const review = (text, state = open) => reviewRows(readDeckList(text).rows, state);
const codes = (text, state?) =>
  review(text, state).faults.map((row) => row.map(({ path, code }) => `${path} ${code}`));

test('each fault is named on its row', () => {
  expect(
    codes(
      'Name,Kind,Copies\nOwl,,1\nPit,Trap,1\nGust,Spell,5\nFog,Spell,0\nElm,Spell,lots\n,Spell,1\nAsh,Spell,4',
    ),
  ).toEqual([
    ['kind required'],
    ['trigger trigger_needed'],
    ['copies too_many_copies'],
    ['copies too_small'],
    ['copies wrong_type'],
    ['name required'],
    [],
  ]);
});

test('an open question holds the list back', () => {
  expect(review('Spells\n7 Lanterns')).toEqual({ faults: [[]], cards: null });
});

test('the preview and the referee agree on what fits a deck', () => {
  const table = new TestTable('childrens-card-games');
  const characterId = table.make(table.ann, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ number: 2 }),
  });
  table.send(table.ann, { type: 'deck.roll', characterId }, 1);
  table.send(table.ann, { type: 'card.write', characterId, card: { name: 'Owl', kind: 'spell', copies: 3 } });
  const state = { deck: deckOf(table.view, characterId), allowance: 3, downtime: false };
  const refusal = (text) =>
    table.refusal(table.ann, { type: 'deck.write', characterId, cards: review(text).cards })?.code;

  expect(codes('Spells\nOWL\nA\nB', state)).toEqual([[], [], []]);
  expect(refusal('Spells\nOWL\nA\nB')).toBeUndefined();
  expect(codes('Spells\n2x Owl', state)).toEqual([['copies too_many_copies']]);
  expect(refusal('Spells\n2x Owl')).toBe('invalid');
  expect(codes('Spells\nA\nB\nC', state)).toEqual([[], [], ['name over_allowance']]);
  expect(refusal('Spells\nA\nB\nC')).toBe('allowance_spent');
  expect(codes('Spells\nA\nB\nC', { ...state, downtime: true })).toEqual([[], [], []]);
});

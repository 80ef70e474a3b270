import { sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { buttonsOf } from '$testing/controls';
import { dialog, dialogText, field, fill, group, notesAt, press, tick, wordsOf } from '$testing/dialog';
import { STAKES } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';

const create = (table, seatId, sheet, more = {}, ...faces) =>
  table.make(seatId, { type: 'character.create', sheet: sampleCardGamesSheet(sheet), ...more }, ...faces);

test('C13: a Trap with no trigger, a fifth copy and a 61st card are refused at their fields, and the card stays typed', async () => {
  const table = new TestTable('childrens-card-games');
  const characterId = create(table, table.ann, {});
  const copies = () => wordsOf(group('Copies').querySelector('[role=alert]'));
  let ann = await wholeTable(table, table.ann);
  await press('Build the deck', await ann.at());
  ann.page.link.faces = [7];
  await press('Roll d10 + 5');
  expect(dialogText()).toContain('7 on the die + number 5');

  await press('Write a card');
  fill('Card name', 'Pitfall');
  tick('Trap');
  tick('×4');
  await press('Add to the deck');
  expect(notesAt('Trigger')).toBe('A Trap needs a trigger.');
  ann.page.close();
  ann = await wholeTable(table, table.ann);
  await press('Build the deck', await ann.at());
  await press('Write a card');
  fill('Trigger', 'Anyone takes a step');
  await press('Add to the deck');
  expect(dialogText()).toContain('Mystery cards: 56 of 60');
  expect(dialogText()).toContain('Allowance left: 11');

  await press('Write a card');
  fill('Card name', 'PITFALL');
  await press('Add to the deck');
  expect(copies()).toBe('A deck holds at most 4 copies of a card.');

  table.send(table.gm, { type: 'downtime.set', on: true });
  const cards = Array.from({ length: 14 }, (_, index) => ({
    name: `Owl ${index}`,
    kind: 'spell',
    copies: 4,
  }));
  table.send(table.ann, { type: 'deck.write', characterId, cards });
  await ann.at();
  fill('Card name', 'One too many');
  await press('Add to the deck');
  expect(copies()).toBe('A deck has 60 cards. Places left: 0.');
  expect(field('Card name').value).toBe('One too many');
});

test('C15: a deck says when it is spent, in downtime or locked, and others see only its revealed cards', async () => {
  const table = new TestTable('childrens-card-games');
  const cards = ['Owl', 'Moth', 'Lantern'].map((name) => ({ name, kind: 'creature' }));
  const vesper = create(table, table.ann, { name: 'Vesper', number: 2 }, { cards }, 1);
  const rook = create(table, table.bob, { name: 'Rook' });
  const openDeck = async (seatId) => {
    const person = await wholeTable(table, seatId);
    await press('Sheet of Vesper', await person.at('cast'));
    await press('Deck');
    const deck = dialog();
    return async () => (await person.at(), deck);
  };
  const [bobs, anns] = [await openDeck(table.bob), await openDeck(table.ann)];
  const state = async () => wordsOf((await anns()).querySelector('[role=status]'));
  expect(await state()).toContain('The allowance is used up');
  expect(buttonsOf(dialog(), 'Write a card')[0].disabled).toBe(true);

  await press('Edit Owl');
  fill('What it does', 'Sees through bluffs');
  await press('Save');
  await press('Reveal Owl');
  await press('Reveal');
  expect(wordsOf(await bobs())).toContain('Sees through bluffs');
  expect(wordsOf(await bobs())).not.toContain('Moth');

  await press('Erase Lantern');
  await press('Erase');
  expect(dialogText()).toContain('Allowance left: 1');
  table.send(table.gm, { type: 'downtime.set', on: true });
  expect(await state()).toContain('It is downtime');
  table.send(table.gm, { type: 'duel.start', duelists: [vesper, rook], stakes: STAKES });
  expect(await state()).toContain('Locked until the duel ends');
  expect(buttonsOf(await anns(), 'Edit Owl')).toEqual([]);
});

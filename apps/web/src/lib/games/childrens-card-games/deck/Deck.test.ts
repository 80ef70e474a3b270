import { deckOf } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import SheetDialog from '$lib/play/sheets/SheetDialog.svelte';
import { api } from '$lib/room/api';
import { buttonsOf, settle, type } from '$testing/controls';
import { press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { yourMove } from '$testing/your-move';
import parts from '../sheet/parts';
import Prizes from './Prizes.svelte';

const { body } = document;

async function openSheet(table, seatId, characterId, tab = 'deck') {
  vi.spyOn(api, 'wholeLog').mockResolvedValue({ ok: true, value: { events: table.logOf(seatId) } });
  const page = await TestPage.open(table, seatId);
  page.show(SheetDialog, {
    parts,
    character: page.room.view.characters[characterId],
    page: tab,
    onclose: () => page.close(),
  });
  await settle();
  return page;
}

function giveOwl(table, characterId, copies) {
  table.send(table.gm, { type: 'deck.roll', characterId }, 5);
  return table.make(table.gm, {
    type: 'card.write',
    characterId,
    card: { name: 'Owl', kind: 'spell', copies },
  });
}

test('C19: an offered card is accepted by its recipient, who is told while it does not fit', async () => {
  const table = new CastTable();
  giveOwl(table, table.vesper, 1);
  const rooksOwls = giveOwl(table, table.rook, 4);
  const ann = await openSheet(table, table.ann, table.vesper);
  await press('Offer Owl', body);
  await press('Offer it', body);
  ann.close();
  const { page, panel } = await yourMove(table, table.bob);
  await press('Card offers (1)', panel);
  expect(body.textContent).toContain('A deck holds at most 4 copies of a card.');
  expect(buttonsOf(body, 'Accept')[0].disabled).toBe(true);
  table.send(table.bob, { type: 'card.erase', cardId: rooksOwls });
  page.catchUp();
  await press('Accept', body);
  expect(deckOf(table.view, table.rook)).toMatchObject([{ name: 'Owl', source: 'gift' }]);
  expect(buttonsOf(panel, 'Card offers')).toHaveLength(0);
});

test('C19: a card is staked during a duel, and only its winner may turn the prize down', async () => {
  const table = new CastTable();
  giveOwl(table, table.vesper, 1);
  table.duel();
  const ann = await openSheet(table, table.ann, table.vesper);
  await press('Stake Owl', body);
  await press('Stake it', body);
  expect(buttonsOf(body, 'Stake Owl')[0].disabled).toBe(true);
  ann.close();
  table.send(table.ann, { type: 'duel.concede', characterId: table.vesper });
  expect(buttonsOf((await yourMove(table, table.ann)).panel, 'Card offers')).toHaveLength(0);
  await press('Card offers', (await yourMove(table, table.bob)).panel);
  expect(body.textContent).toContain('Rook won it from Vesper.');
  await press('Decline', body);
  expect([table.view.offers, deckOf(table.view, table.vesper).length]).toEqual([{}, 1]);
});

test('C19: a prize picked for someone who has left the line-up is dropped', async () => {
  const table = new CastTable();
  const picks = [giveOwl(table, table.vesper, 1), giveOwl(table, table.rook, 1)];
  let kept;
  const page = await TestPage.open(table, table.gm);
  page.show(Prizes, { characterIds: [table.rook, table.moth], picks, onchange: (now) => (kept = now) });
  expect(kept).toEqual([picks[1]]);
});

test('C20: an NPC writes a card without an allowance', async () => {
  const table = new CastTable();
  await openSheet(table, table.gm, table.moth);
  await press('Write a card', body);
  type(body, 'card.name', 'Lamp');
  await press('Add to the deck', body);
  expect(deckOf(table.view, table.moth)).toMatchObject([{ name: 'Lamp', source: 'npc' }]);
});

test('C14: the allowance is rolled with a number that was picked but not saved', async () => {
  const table = new CastTable();
  const page = await openSheet(table, table.ann, table.vesper, 'sheet');
  await press('Edit sheet', body);
  tick('8', body);
  await press('Deck', body);
  await press('Roll d10 + 8', body);
  const { sheet, allowance } = page.room.view.characters[table.vesper];
  expect(sheet.number).toBe(8);
  expect(allowance).toBe(8 + table.logOf(null).findLast(({ type }) => type === 'deck.rolled').dice[0]);
});

test('C1: a number left unsaved until the first roll does not hold up the other edits', async () => {
  const table = new CastTable();
  const before = await openSheet(table, table.ann, table.vesper, 'sheet');
  await press('Edit sheet', body);
  tick('8', body);
  type(body, 'sheet.shtick', 'Late for class');
  before.close();
  table.roll(table.vesper, 'cardGames', 9);
  await openSheet(table, table.ann, table.vesper, 'sheet');
  await press('Save', body);
  expect(table.view.characters[table.vesper].sheet).toMatchObject({ number: 5, shtick: 'Late for class' });
});

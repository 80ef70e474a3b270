import { sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { lastWords, latest, showsDuel } from './beats';

function opened() {
  const table = new TestTable('childrens-card-games');
  const [vesper, rook] = [table.ann, table.bob].map((seat) =>
    table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet() }),
  );
  table.send(table.gm, { type: 'duel.start', duelists: [vesper, rook], stakes: { win: 'w', lose: 'l' } });
  const roll = (characterId: string, face: number, narration?: string) =>
    table.send(table.gm, { type: 'roll.make', characterId, stat: 'cardGames', narration }, face);
  return { table, vesper, rook, roll, events: () => table.logOf(null) };
}

test('a finished duel keeps the stage through chat, until the story moves on', () => {
  const { table, vesper, roll, events } = opened();
  table.send(table.ann, { type: 'duel.concede', characterId: vesper });
  table.send(table.ann, { type: 'chat.send', text: 'gg' });
  expect(showsDuel(table.view, events())).toBe(true);
  roll(vesper, 9);
  expect(showsDuel(table.view, events())).toBe(false);
  table.send(table.gm, { type: 'action.undo' });
  expect(showsDuel(table.view, events())).toBe(true);
  table.send(table.gm, { type: 'scene.end' });
  expect(showsDuel(table.view, events())).toBe(false);
});

test('an undone roll leaves the stage', () => {
  const { table, vesper, rook, roll, events } = opened();
  roll(vesper, 9);
  roll(rook, 8);
  table.send(table.gm, { type: 'action.undo' });
  expect(latest(events(), ['roll.made'])?.dice).toEqual([9]);
});

test("a move's words stay up through its rerolls, until someone else rolls", () => {
  const { table, vesper, rook, roll, events } = opened();
  roll(vesper, 1, 'I draw!');
  table.send(table.ann, { type: 'roll.reroll', characterId: vesper, box: 'shtick' }, 9);
  expect(lastWords(events(), 0)).toEqual({ characterId: vesper, narration: 'I draw!' });
  roll(rook, 8);
  expect(lastWords(events(), 0)).toBeNull();
});

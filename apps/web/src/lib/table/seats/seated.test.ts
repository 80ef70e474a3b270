import { logLine } from '@plot-armor/messages';
import { TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { seated } from './seated';

test('namesakes can be told apart, and the removed are left out', () => {
  const table = new TestTable('childrens-card-games');
  table.seat('Ann');
  table.send(table.gm, { type: 'seat.remove', seatId: table.bob });
  table.seat('Bob');
  expect(seated(table.view).map(({ name }) => name)).toEqual(['GM', 'Ann', 'Ann (2)', 'Bob']);
});

test("a player who takes the GM's name does not read as the GM in the log", () => {
  const table = new TestTable('childrens-card-games');
  table.send(table.ann, { type: 'seat.rename', name: 'GM' });
  table.send(table.ann, { type: 'chat.send', text: 'Rocks fall' });
  expect(logLine(table.log.at(-1)!.event, table.view, 'en')).toMatchObject({ speaker: 'GM (2)' });
});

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

test('names that only look the same are numbered too', () => {
  const table = new TestTable('childrens-card-games');
  const names = ['Jo', 'Jo\u200b', 'J\u043e', 'Ｊｏ\u3164', 'jo'];
  for (const name of names) table.seat(name);
  const numbers = seated(table.view).map(({ name }) => /\((\d)\)$/.exec(name)?.[1]);
  expect(numbers.slice(-names.length)).toEqual([undefined, '2', '3', '4', undefined]);
});

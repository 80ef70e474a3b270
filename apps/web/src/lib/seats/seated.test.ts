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

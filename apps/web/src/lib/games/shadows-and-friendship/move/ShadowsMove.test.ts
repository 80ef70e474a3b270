import { expect, test } from 'vitest';
import { buttonsOf, type } from '$testing/controls';
import { press } from '$testing/dialog';
import { CastTable } from '$testing/tables';
import { yourMove } from '$testing/your-move';

test('S10: a duelist names a new card on their turn, and picks it again on the next', async () => {
  const table = new CastTable('shadows-and-friendship');
  table.duel();
  const { page, panel } = await yourMove(table, table.ann);
  expect(buttonsOf(panel, 'Make one up')).toHaveLength(0);
  table.roll(table.vesper, 'friendship', 6, 6);
  for (const isNew of [true, false]) {
    table.roll(table.rook, 'friendship', 1, 1);
    page.catchUp();
    await press(isNew ? 'Make one up' : 'Play Paper Sun', panel);
    if (isNew) type(panel, 'blank-name', ' Paper Sun ');
    page.link.faces = [6, 6];
    await press('Roll Friendship', panel);
  }
  expect(table.logOf(null).filter(({ type }) => type === 'card.named')).toMatchObject([
    { name: 'Paper Sun' },
    { name: 'Paper Sun' },
  ]);
});

import { expect, test } from 'vitest';
import { dialogText, field, fill, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import Claims from './Claims.svelte';

async function claimed() {
  const table = new CastTable('shadows-and-friendship');
  for (const characterId of [table.vesper, table.rook])
    table.send(table.gm, {
      type: 'character.edit',
      characterId,
      sheet: { role: 'plot-armored-protagonist' },
    });
  return { table, screen: (await TestPage.open(table, table.gm)).show(Claims) };
}

test('S6: a title duel is between the two, forgets what was cancelled, and promises nobody the role', async () => {
  const { table, screen } = await claimed();
  await press('Title duel', screen);
  expect(field('Defender').disabled).toBe(true);
  expect(dialogText()).not.toContain('Add partners');
  fill('If Rook wins', 'Old stakes');
  await press('Cancel');
  await press('Title duel', screen);
  await press('Duel!');
  expect(table.view.duel).toMatchObject({ duelists: [table.rook, table.vesper], title: true });
  expect(JSON.stringify(table.view.duel.stakes)).not.toMatch(/Old stakes|role|Protagonist/);
});

test('an award that was cancelled is not the next one', async () => {
  const { table, screen } = await claimed();
  await press('Award', screen);
  tick('Vesper');
  await press('Cancel');
  await press('Award', screen);
  await press('Award');
  expect(table.view.protagonist).toBe(table.rook);
});

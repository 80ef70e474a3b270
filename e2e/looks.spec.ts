import { expect, expectAccessible, reader, test } from './support';

const PHONE = { viewport: { width: 360, height: 740 } };

test('a look is made by keyboard on a phone, with the preview always in sight', async ({ table, visit }) => {
  const id = await table.character(table.ann, { name: 'Vesper' }, { look: { hairColor: 'red' } });
  const ann = await reader(visit(table.ann.link, PHONE));
  const { page, dialog } = ann;
  await ann.openSheet('Vesper');
  await ann.press('sheets_edit');
  await ann.button('look_change').press('Enter');
  await dialog.getByRole('tab', { name: 'Body' }).press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await dialog.getByRole('radio', { name: 'Short', exact: true }).press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(dialog.getByRole('radio', { name: 'Star', exact: true })).toBeFocused();

  const streaks = dialog.getByRole('radiogroup', { name: 'Second hair color' });
  await streaks.getByRole('radio', { name: 'None' }).press('ArrowLeft');
  await expect(streaks.getByRole('radio', { name: 'Wine' })).toBeInViewport();
  await expect(dialog.locator('.figure')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(ann.button('look_change')).toBeFocused();
  await ann.press('common_save');
  await expect
    .poll(async () => (await table.view()).characters[id].look)
    .toMatchObject({ hair: 'star', hairColor: 'red', streak: 'wine' });
});

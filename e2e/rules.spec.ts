import { CHINESE, expect, expectAccessible, fromTableMenu, PHONE, test } from './support';

test('the home page leads to both games’ rules', async ({ visit }) => {
  const page = await visit('/');
  for (const name of ["Children's Card Games", 'Shadows & Friendship']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expect(page.getByText('Trollbabe')).toBeVisible();
    await expect(page.locator('article header span').first()).toHaveText(/^[A-Z]1$/);
    await expectAccessible(page);
  }
  await page.getByRole('radio', { name: '2' }).check();
  await expect(page.getByRole('img', { name: 'Shadows succeeds on 1, 2', exact: true })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Shadows with armor' })).toHaveText(/30%\s*44%\s*22%\s*4%/);
});

test('a table with the TV edit opens its rules without the swearing', async ({ visit, table }) => {
  await table.gm.send({ type: 'settings.change', settings: { tvEdit: true } });
  const page = await visit(table.ann.link);
  const opened = page.context().waitForEvent('page');
  await fromTableMenu(page, 'Rules');
  const rules = await opened;
  await expect(rules.getByRole('row', { name: 'Bluff' })).toHaveText(/10%\s*20%.*80%/);
  await expect(rules.getByRole('row', { name: 'Reroll 3' })).toHaveText(
    /goal missed.*serious.*goal missed.*grave/,
  );
  await expect(rules.locator('body')).not.toContainText(/bullshit|fuck/i);
});

test('the rules fit a phone in Chinese', async ({ visit }) => {
  const page = await visit('/rules/childrens-card-games', { ...PHONE, ...CHINESE });
  await expect(page.getByRole('row', { name: '唬爛' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

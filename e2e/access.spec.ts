import type { Locator, Page } from '@playwright/test';
import {
  CHINESE,
  expect,
  expectAccessible,
  expectBoxes,
  expectNoSidewaysScroll,
  fromTableMenu,
  move,
  PHONE,
  stage,
  type Table,
  test,
} from './support';

type Activate = (page: Page, button: Locator) => Promise<void>;

/** Vesper takes the opening, fills three boxes and wins. Rook succeeds too, a turn behind. */
async function playDuel(table: Table, ann: Page, bob: Page, activate: Activate): Promise<void> {
  const use = (page: Page, name: string) => activate(page, move(page).getByRole('button', { name }));
  await table.duel();
  await table.dice(9, 1, 10, 2, 10, 2, 10);
  await use(ann, 'Roll Card Games');
  await expect(stage(bob)).toContainText('9 is above 5');
  await use(bob, 'Roll Card Games');
  await use(bob, 'Accept the failure');
  for (const round of [1, 2]) {
    await expectBoxes(ann, { Vesper: round, Rook: round - 1 });
    await use(ann, 'Roll Card Games');
    await use(bob, 'Roll Bullshit');
  }
  await use(ann, 'Final roll: Card Games');
  await expect(stage(bob).getByRole('heading', { name: 'Victory Vesper' })).toBeVisible();
}

test('a duel by keyboard alone', async ({ visit, table }) => {
  await playDuel(table, await visit(table.ann.link), await visit(table.bob.link), async (page, button) => {
    await button.waitFor();
    const focused = () => button.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await focused()); presses++) await page.keyboard.press('Tab');
    await expect(button).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(button).toBeHidden();
    await expect(move(page).locator(':focus')).toHaveCount(1);
  });
});

test('a duel at 360 px', async ({ visit, table }) => {
  const ann = await visit(table.ann.link, PHONE);
  await playDuel(table, ann, await visit(table.bob.link, PHONE), async (page, button) => {
    await expect(button).toBeInViewport({ ratio: 1 });
    await expect(stage(page).getByRole('img', { name: /^Rook: / })).toBeInViewport();
    await button.tap();
    await expectNoSidewaysScroll(page);
  });
  await expectAccessible(ann);
  for (const button of await ann.getByRole('banner').getByRole('button').all())
    expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await ann.getByRole('button', { name: 'Cast' }).tap();
  await expect(ann.getByRole('dialog', { name: 'Cast' })).toContainText('Rook');
});

test('a duel over plain http, on a host name that is not localhost', async ({ visit, table }) => {
  const open = (link: string) => visit(link.replace('127.0.0.1', 'table.test'));
  const [gm, ann, bob] = [await open(table.gm.link), await open(table.ann.link), await open(table.bob.link)];
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);

  await fromTableMenu(gm, 'Invite');
  await gm.getByRole('dialog').getByRole('button', { name: 'Copy' }).first().click();
  await gm.keyboard.press('Escape');
  const chat = gm.getByRole('textbox', { name: 'Message' });
  await chat.press('ControlOrMeta+v');
  await expect(chat).toHaveValue(table.inviteLink.replace('127.0.0.1', 'table.test'));

  await playDuel(table, ann, bob, (_, button) => button.click());
});

for (const [lang, options] of [
  ['en', {}],
  ['zh-TW', CHINESE],
] as const) {
  test(`axe finds nothing on the home, join, wrong-link, table and watch pages in ${lang}`, async ({
    visit,
    table,
    site,
  }) => {
    const page = await visit(table.inviteLink, options);
    const check = async (ready: Locator) => {
      await expect(ready).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expectAccessible(page);
    };
    await check(page.getByRole('textbox'));
    await page.goto(table.gm.link);
    await check(move(page).getByRole('listitem').first());
    await page.goto(site.url);
    await check(page.getByRole('link', { name: /Midnight League/ }));
    await page.goto(`${site.url}/nowhere`);
    await check(page.getByRole('main').getByRole('link'));
    await table.firstTurn();
    await page.goto(table.ann.link);
    await check(move(page).getByRole('checkbox').first());
    await page.goto(table.watchLink);
    await check(stage(page));
  });
}

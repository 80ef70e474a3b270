import { expect, type Locator, type Page } from '@playwright/test';

export const stage = (page: Page): Locator => page.getByRole('region', { name: /^(Stage|舞台)$/ });
export const move = (page: Page): Locator => page.getByRole('region', { name: /^(Your move|你的行動)$/ });
/** A phone has none until `peekAtLog`. From then on its words can be read, also while it is hidden. */
export const log = (page: Page): Locator => page.locator('[role=log]');
export const tools = (page: Page): Locator => page.getByRole('group', { name: /^GM (tools|工具)$/ });

/** The dialog on top. */
export const dialog = (page: Page): Locator => page.getByRole('dialog').last();

/** Opens a menu, picks from it and waits for it to close. */
export async function choose(within: Page | Locator, menu: string | RegExp, item: string): Promise<void> {
  const button = within.getByRole('button', { name: menu, exact: true });
  const items = button.page().getByRole('menu');
  await button.click();
  await items.locator('[role^=menuitem]').filter({ hasText: item }).click();
  await expect(items).toHaveCount(0);
}

export const fromTableMenu = (page: Page, item: string): Promise<void> =>
  choose(page, /^(Table menu|牌桌選單)$/, item);

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  within.getByRole('button', { name }).click();

/** Waits until the stage shows this many marked boxes, such as `{ Vesper: 2, Rook: 0 }`. */
export async function expectBoxes(page: Page, boxes: Record<string, number>): Promise<void> {
  for (const [name, marked] of Object.entries(boxes))
    await expect(
      stage(page).getByRole('img', { name: new RegExp(`^${name}(: |：優勢格 )${marked}`) }),
    ).toBeVisible();
}

/** On a phone, slides the log in and out again. */
export async function peekAtLog(page: Page): Promise<void> {
  const toggle = page.getByRole('button', { name: /^(Log|紀錄)/ });
  await toggle.click();
  await expect(log(page)).toBeVisible();
  await toggle.click();
  await expect(log(page)).toBeHidden();
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** The stage and the panel under it fit the screen. */
export async function expectNothingScrolls(page: Page): Promise<void> {
  const spills = () =>
    stage(page).evaluate(({ parentElement }) =>
      [parentElement, document.documentElement].map((box) => box.scrollHeight - box.clientHeight),
    );
  await expect.poll(spills).toEqual([0, 0]);
}

/** Holds the page's timers until `page.clock.resume()`. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

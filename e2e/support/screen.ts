import { expect, type Locator, type Page } from '@playwright/test';

export const stage = (page: Page): Locator => page.getByRole('region', { name: /^(Stage|舞台)$/ });
export const move = (page: Page): Locator => page.getByRole('region', { name: /^(Your move|你的行動)$/ });
export const log = (page: Page): Locator => page.getByRole('log');
export const tools = (page: Page): Locator => page.getByRole('complementary', { name: /^GM (tools|工具)$/ });

/** The dialog on top. */
export const dialog = (page: Page): Locator => page.getByRole('dialog').last();

/** Opens a menu and picks from it. */
export async function choose(within: Locator, menu: string, item: string): Promise<void> {
  await within.getByRole('button', { name: menu, exact: true }).click();
  await within.page().getByRole('menuitem', { name: item }).click();
}

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  within.getByRole('button', { name }).click();

/** Waits until the stage shows this many marked boxes, such as `{ Vesper: 2, Rook: 0 }`. */
export async function expectBoxes(page: Page, boxes: Record<string, number>): Promise<void> {
  for (const [name, marked] of Object.entries(boxes))
    await expect(
      stage(page).getByRole('img', { name: new RegExp(`^${name}(: |：優勢格 )${marked}`) }),
    ).toBeVisible();
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** On a laptop, the stage and "your move" fit their column. */
export async function expectNothingScrolls(page: Page): Promise<void> {
  const spill = () => page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);
  await expect.poll(spill).toBe(0);
}

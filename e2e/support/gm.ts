import { expect, type Locator, type Page } from '@playwright/test';

export const tools = (page: Page): Locator => page.getByRole('complementary', { name: /^GM (tools|工具)$/ });

/** The dialog on top. */
export const dialog = (page: Page): Locator => page.getByRole('dialog').last();

/** Opens a menu and picks from it. */
export async function choose(within: Locator, menu: string, item: string): Promise<void> {
  await within.getByRole('button', { name: menu, exact: true }).click();
  await within.page().getByRole('menuitem', { name: item }).click();
}

export const chatBox = (page: Page): Locator => page.getByRole('textbox', { name: /^(Message|訊息)$/ });

/** Sends a line from the chat box, and waits until it is accepted. */
export async function say(page: Page, text: string): Promise<void> {
  await chatBox(page).fill(text);
  await chatBox(page).press('Enter');
  await expect(chatBox(page)).toHaveValue('');
}

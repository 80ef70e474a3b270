import { expect, type Locator, type Page } from '@playwright/test';

export const chatBox = (page: Page): Locator => page.getByRole('textbox', { name: /^(Message|訊息)$/ });

/** Sends a line from the chat box, and waits until it is accepted. */
export async function say(page: Page, text: string): Promise<void> {
  await chatBox(page).fill(text);
  await chatBox(page).press('Enter');
  await expect(chatBox(page)).toHaveValue('');
  await expect(page.locator('[data-waiting]')).toHaveCount(0);
}

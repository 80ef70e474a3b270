import { expect, type Locator, type Page } from '@playwright/test';
import { choose } from './screen';

export const chatBox = (page: Page): Locator => page.getByRole('textbox', { name: /^(Message|訊息)$/ });

/** Sends a line from the box, and waits until it is accepted. */
export async function say(page: Page, text: string): Promise<void> {
  await chatBox(page).fill(text);
  await chatBox(page).press('Enter');
  await expect(chatBox(page)).toHaveValue('');
  await expect(page.locator('[data-waiting]')).toHaveCount(0);
}

/** Picks from the menu that says who hears the box: `To everyone`, `Table talk` or `Whisper to Bob`. */
export const talkTo = (page: Page, whom: string): Promise<void> => choose(page, /^Who hears it/, whom);

/** Picks a voice or an expression from the face beside the box. */
export const speakAs = (page: Page, name: string): Promise<void> => choose(page, /^Speaking as/, name);

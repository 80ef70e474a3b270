import { expect, type Locator, type Page } from '@playwright/test';
import { m, type Locale } from '../../packages/messages/src/index';

/** Someone at a page who finds controls by their words in one language, so that one script serves for both. */
export async function reader(visiting: Promise<Page>, locale: Locale = 'en') {
  const page = await visiting;
  const say = (key: string, values = {}): string => m[key](values, { locale });
  const dialog = page.getByRole('dialog').last();
  const field = (key: string, values?: object): Locator =>
    dialog.getByRole('textbox', { name: say(key, values), exact: true });
  const button = (key: string, values?: object): Locator =>
    page.getByRole('button', { name: say(key, values), exact: true }).last();
  const tab = (key: string) => dialog.getByRole('tab', { name: say(key), exact: true }).click();

  const openCast = () =>
    page
      .getByRole('banner')
      .getByRole('button', { name: say('table_cast') })
      .click();

  async function fromCast(key: string, values?: object): Promise<void> {
    await openCast();
    await dialog.getByRole('button', { name: say(key, values), exact: true }).click();
  }

  return {
    page,
    say,
    /** The topmost one. */
    dialog,
    field,
    button,
    tab,
    press: (key: string, values?: object) => button(key, values).click(),
    choose: (name: string) => dialog.getByRole('radio', { name, exact: true }).check(),

    openCast,
    /** Opens the cast, and presses one of its buttons. */
    fromCast,

    /** Opens the cast for a look at one character's entry. */
    async inCast(name: string, look: (entry: Locator) => Promise<void>) {
      await openCast();
      await look(
        dialog.getByRole('listitem').filter({ has: page.getByLabel(say('cast_open_sheet', { name })) }),
      );
      await dialog.getByRole('button', { name: say('common_close') }).click();
      await expect(dialog).toBeHidden();
    },

    async openSheet(name: string, at?: string) {
      await fromCast('cast_open_sheet', { name });
      if (at) await tab(at);
    },

    /** Presses a button of the topmost dialog, and waits for that dialog to go. */
    async confirm(key: string) {
      const pressed = dialog.getByRole('button', { name: say(key), exact: true });
      await pressed.waitFor();
      const open = await page.getByRole('dialog').count();
      await pressed.click();
      await expect(page.getByRole('dialog')).toHaveCount(open - 1);
    },
  };
}

export type Reader = Awaited<ReturnType<typeof reader>>;

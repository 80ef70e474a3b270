import type { Locator, Page } from '@playwright/test';
import { chatBox, CHINESE, expect, log, move, press, stopClock, test } from './support';

/** Types a candidate with an input method, and confirms it with Enter. */
async function compose(page: Page, text: string): Promise<void> {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text });
}

const caret = (field: Locator) => field.evaluate((element: HTMLTextAreaElement) => element.selectionStart);

test('Enter that confirms an input-method candidate does not send', async ({ visit, table }) => {
  const ann = await visit(table.ann.link, CHINESE);
  const chat = ann.getByRole('textbox', { name: '訊息' });
  await chat.focus();
  await compose(ann, '決鬥');
  await compose(ann, '開始');
  await ann.keyboard.press('Enter');
  await expect(chat).toHaveValue('');
  await expect(
    log(ann)
      .getByRole('listitem')
      .filter({ hasText: /決鬥|開始/ }),
  ).toHaveText([/決鬥開始/]);
});

test("a draft and its caret survive others' actions, a reload and a refusal", async ({ visit, table }) => {
  const { vesper } = await table.firstTurn();
  const bob = await visit(table.bob.link);
  const words = chatBox(bob);
  await words.fill('I summon 𠮷');
  await words.press('Home');
  await words.press('ArrowRight');

  await table.dice(10);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  await expect(move(bob)).toContainText('Your turn!');
  await bob.keyboard.type(' now');
  await expect(words).toHaveValue('I now summon 𠮷');

  await bob.reload();
  await expect(words).toHaveValue('I now summon 𠮷');
  await expect(words).toBeFocused();
  expect(await caret(words)).toBe(5);

  const speech = 'Behold! '.repeat(1500).trim();
  await words.fill(speech);
  await press(move(bob), 'Roll Bullshit');
  await expect(words).toHaveAttribute('aria-invalid', 'true');
  await expect(move(bob).getByRole('alert')).toBeVisible();
  await expect(words).toHaveValue(speech);
});

test('two tabs of one seat keep their own drafts across a reload', async ({ visit, table }) => {
  const first = await visit(table.ann.link);
  await chatBox(first).fill('In the first');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(chatBox(second)).toHaveValue('In the first');
  await chatBox(second).fill('In the second');
  for (const tab of [first, second]) await tab.reload();
  await expect(chatBox(first)).toHaveValue('In the first');
  await expect(chatBox(second)).toHaveValue('In the second');
});

test('a second click on Reroll spends no second box, and a deliberate one does', async ({ visit, table }) => {
  const { vesper } = await table.firstTurn();
  await table.dice(1, 1, 1);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  const ann = await visit(table.ann.link);
  const reroll = (number: number) =>
    move(ann).getByRole('button', { name: new RegExp(`^Reroll.*${number} of 3`) });
  await reroll(1).hover();
  // The page's time stands still, so the second click is an echo however slow this machine is.
  await stopClock(ann);
  const click = async () => (await ann.mouse.down(), ann.mouse.up());
  await click();
  await reroll(2).waitFor();
  await ann.clock.runFor(300);
  await click();
  await chatBox(ann).fill('Only one');
  await chatBox(ann).press('Enter');
  await expect(log(ann).locator('[data-seq]').getByText('Only one')).toBeVisible();
  await expect(reroll(2)).toBeVisible();
  await ann.clock.resume();
  await reroll(2).click();
  await expect(reroll(3)).toBeVisible();
});

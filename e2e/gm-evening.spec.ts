import type { Page } from '@playwright/test';
import {
  CHINESE,
  choose,
  dialog,
  expect,
  expectBoxes,
  log,
  peekAtLog,
  PHONE,
  press,
  say,
  stage,
  talkTo,
  test,
  tools,
} from './support';

const everything = (page: Page) => page.locator('body');

test("a GM's evening: prepare, reveal, whisper, undo, recover a seat", async ({ table, visit }) => {
  const vesper = await table.character(table.ann, { name: 'Vesper' });
  const rook = await table.character(table.bob, { name: 'Rook' });
  const gm = await visit(table.gm.link);
  const ann = await visit(table.ann.link);
  const bob = await visit(table.bob.link, { ...PHONE, ...CHINESE });
  await peekAtLog(bob);
  const watcher = await visit(table.watchLink);

  /** Says something to all and waits for it, so that whatever was sent earlier has arrived too. */
  async function expectKeptFrom(pages: Page[], secret: string) {
    const marker = `Marker ${++markers}.`;
    await table.gm.send({ type: 'chat.send', text: marker });
    for (const page of pages) {
      await expect(log(page)).toContainText(marker);
      await expect(everything(page)).not.toContainText(secret);
    }
  }
  let markers = 0;

  await test.step('prepare', async () => {
    await choose(tools(gm), 'Scene', 'Titles and picture');
    await gm.getByLabel('Title of Scene 1').fill('The flooded arcade');
    await gm.keyboard.press('Enter');
    await expect(stage(watcher)).toContainText('The flooded arcade');

    await press(gm, 'GM notes');
    await gm.getByRole('textbox', { name: 'GM notes' }).fill('The janitor did it');
    await gm.keyboard.press('Tab');
    await expect.poll(async () => (await table.view()).notes).toBe('The janitor did it');

    await choose(tools(gm), 'More GM tools', 'Handouts');
    await press(gm, 'New handout');
    await dialog(gm).getByLabel('Title').fill('A soggy letter');
    await dialog(gm).getByLabel('Text').fill('Come **alone**');
    await press(gm, 'Save');
    await expect(dialog(gm)).toContainText('Not revealed yet');
    await expectKeptFrom([ann, bob, watcher], 'soggy');
  });

  await test.step('reveal to one player, and then to everyone', async () => {
    await press(gm, 'Reveal “A soggy letter”');
    await gm.getByRole('radio', { name: 'Chosen players' }).check();
    await gm.getByRole('checkbox', { name: 'Ann' }).check();
    await ann.getByRole('textbox', { name: 'Message' }).fill('Half a thought');
    await press(dialog(gm), /^Reveal$/);
    await expect(ann.getByRole('complementary', { name: 'A handout is revealed' })).toBeAttached();
    await expect(ann.getByRole('textbox', { name: 'Message' })).toBeFocused();
    await press(ann.getByRole('complementary', { name: 'A handout is revealed' }), 'Read');
    await expect(dialog(ann).locator('strong')).toHaveText('alone');
    await ann.keyboard.press('Escape');
    await expectKeptFrom([bob, watcher], 'soggy');

    await press(gm, 'Reveal “A soggy letter”');
    await expect(gm.getByRole('radio', { name: 'Everyone' })).not.toBeChecked();
    await gm.getByRole('radio', { name: 'Everyone' }).check();
    await press(dialog(gm), /^Reveal$/);
    await expect(dialog(gm)).toContainText('Shown to everyone');
    await press(dialog(gm), 'Close');
    await expect(stage(watcher)).toContainText('A soggy letter');
  });

  await test.step('whisper', async () => {
    await talkTo(gm, 'Whisper to Ann');
    await expect(gm.getByText('Heard only by Ann')).toBeVisible();
    await say(gm, 'Rook is bluffing');
    await expect(log(ann)).toContainText('Rook is bluffing');
    await expectKeptFrom([bob, watcher], 'bluffing');
  });

  await test.step('a duel for sealed stakes', async () => {
    await press(tools(gm), 'Start a duel');
    await gm.getByLabel('If Vesper wins').fill('The arcade is drained');
    await press(dialog(gm), 'Duel!');
    await expect(gm.getByLabel('If Rook wins')).toHaveAttribute('aria-invalid', 'true');
    await gm.getByLabel('If Rook wins').fill('The arcade sinks');
    await gm.getByLabel('Seal the stakes').check();
    await press(dialog(gm), 'Duel!');
    await expect(stage(gm)).toContainText('The arcade is drained');
    await expectKeptFrom([ann, bob, watcher], 'drained');
  });

  await test.step("see the table as a player: live, without the GM's secrets or the player's whispers", async () => {
    await choose(tools(gm), 'More GM tools', 'See the table as');
    await gm.getByRole('radio', { name: 'Ann' }).check();
    await press(dialog(gm), 'Look');
    await expect(gm.getByText('You are seeing the table as Ann.')).toBeVisible();
    await expectKeptFrom([gm], 'drained');
    await expect(log(gm)).not.toContainText('bluffing');
    await table.dice(10, 9, 8);
    await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
    await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });
    await expectBoxes(gm, { Vesper: 1, Rook: 0 });
    await press(gm, /^Roll Card Games/);
    await expect(gm.getByRole('alert')).toContainText('You are only looking');
    await press(gm, 'Back to my view');
  });

  await test.step('undo, and correct', async () => {
    await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
    await expectBoxes(watcher, { Vesper: 2 });
    await press(tools(gm), 'Undo');
    await expect(dialog(gm)).toContainText('8 is above 5');
    await press(gm, 'Undo this');
    await expect(dialog(gm)).toContainText('9 is above 5');
    await press(dialog(gm), 'Done');
    await expectBoxes(watcher, { Vesper: 1 });
    await expect(log(watcher).getByRole('listitem').filter({ hasText: '8 is above 5' })).toContainText(
      'undone',
    );

    await choose(tools(gm), 'More GM tools', 'Corrections');
    await gm.getByRole('group', { name: "Rook's Advantage boxes" }).getByRole('radio', { name: '3' }).check();
    await press(gm, 'Make the correction');
    await expectBoxes(watcher, { Vesper: 1, Rook: 3 });
  });

  await test.step('recover a seat', async () => {
    await choose(tools(gm), 'More GM tools', 'Seats');
    await choose(dialog(gm), "Ann's seat", 'New link');
    await press(gm, 'Make a new link');
    await expect(ann.getByRole('heading', { name: 'Your seat has a new link' })).toBeVisible();
    const annAgain = await visit(await gm.getByLabel('Personal link').inputValue());
    await expect(log(annAgain)).toContainText("Ann's seat has a new link");
    await expect(log(annAgain)).not.toContainText('bluffing');
    await press(annAgain, 'Handouts: 1');
    await expect(dialog(annAgain)).toContainText('A soggy letter');
    await press(dialog(gm), 'Done');
  });

  await test.step('remove a player, and delete the table', async () => {
    await choose(dialog(gm), "Bob's seat", 'Remove');
    await press(dialog(gm), 'Remove from the table');
    await expect(bob.getByRole('heading', { name: '你已離開牌桌' })).toBeVisible();
    await expect(gm.getByRole('dialog')).toHaveCount(1);
    await press(dialog(gm), 'Close');

    await choose(tools(gm), 'More GM tools', 'Delete the table');
    await press(gm, 'Delete for good');
    await expect(dialog(gm)).toContainText('Tick the box');
    await gm.getByLabel('Yes, erase').check();
    await press(gm, 'Delete for good');
    await expect(watcher.getByRole('heading', { name: 'This table is gone' })).toBeVisible();
    await expect(gm).toHaveURL(/\/$/);
    await expect(everything(gm)).not.toContainText('Midnight League');
  });
});

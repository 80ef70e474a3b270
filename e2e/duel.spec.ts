import type { Page } from '@playwright/test';
import {
  chatBox,
  choose,
  expect,
  expectAccessible,
  expectBoxes,
  log,
  move,
  press,
  speakAs,
  stage,
  test,
  tools,
} from './support';

async function takeCharacter(page: Page, name: string): Promise<void> {
  await press(move(page), 'New character');
  await press(page.getByRole('dialog'), `Take ${name}`);
  await expect(move(page)).toContainText(name);
}

test('a GM, two players and a spectator play a whole duel by clicking, with a reload in the middle', async ({
  visit,
  site,
}) => {
  const gm = await visit('/');
  await gm.getByLabel("Your show's title").fill('Midnight League');
  await gm.getByLabel('Your name').fill('Gwen');
  await gm.getByLabel('Start with the pilot episode').uncheck();
  await press(gm, 'Open the table');
  await press(move(gm), 'Invite');
  const invite = await gm.getByLabel('Invite link', { exact: true }).inputValue();
  const watchLink = await gm.getByLabel('Watch link', { exact: true }).inputValue();
  await gm.keyboard.press('Escape');
  const dice = (...faces: number[]) => site.script(new URL(invite).pathname.split('/')[2], faces);

  const sit = async (name: string, character: string): Promise<Page> => {
    const page = await visit(invite);
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Take a seat');
    await takeCharacter(page, character);
    return page;
  };
  const ann = await sit('Ann', 'Prudence Bylaw');
  const bob = await sit('Bob', 'Norman Human');
  const spectator = await visit(watchLink);
  const everyone = [gm, ann, bob, spectator];
  const boxes = (prudence: number, norman: number) =>
    Promise.all(
      everyone.map((page) => expectBoxes(page, { 'Prudence Bylaw': prudence, 'Norman Human': norman })),
    );
  await expect(gm.getByRole('img', { name: '1 watching' })).toBeVisible();

  await press(tools(gm), 'Start a duel');
  await gm.getByLabel('If Prudence Bylaw wins').fill('The card shop stays open');
  await gm.getByLabel('If Norman Human wins').fill('It becomes a car park');
  await press(gm.getByRole('dialog'), 'Duel!');
  await expect(stage(spectator)).toContainText('It becomes a car park');

  await dice(7, 4);
  await press(move(ann), 'Roll Card Games');
  await expect(stage(bob)).toContainText('7 is above 2');
  await press(move(bob), 'Roll Card Games');
  await press(move(bob), 'Accept the failure');
  await boxes(1, 0);

  for (const round of [1, 2, 3, 4]) {
    await dice(10, 1);
    await expect(move(bob)).toContainText('Waiting for Prudence Bylaw');
    await expect(move(bob).getByRole('button', { name: /^Roll/ })).toHaveCount(0);
    await chatBox(ann).fill(`I invoke clause ${round}!`);
    await press(move(ann), 'Roll Card Games');
    await press(move(bob), 'Roll Bullshit');
    await boxes(round + 1, round);
    if (round === 2) await Promise.all([ann.reload(), spectator.reload()]);
  }

  await dice(9);
  await press(move(ann), 'Final roll: Card Games');
  for (const page of everyone) {
    await expect(stage(page).getByRole('heading', { name: 'Victory Prudence Bylaw' })).toBeVisible();
    await expect(stage(page).getByRole('group', { name: 'Stakes' })).toContainText(
      'This comes true The card shop stays open',
    );
    await expect(log(page).getByText('I invoke clause 4!')).toHaveCount(1);
  }
  await expect(move(spectator)).toHaveCount(0);
  await expect(spectator.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(spectator);

  await ann.goto(site.url);
  await ann.getByRole('link', { name: /Midnight League/ }).click();
  await expect(move(ann)).toContainText('Prudence Bylaw');
});

test('the die lands before the boxes and the log give its result away', async ({ visit, table }) => {
  const { vesper } = await table.firstTurn();
  await table.dice(7);
  const page = await visit(table.watchLink, { reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await page.reload();
  await expectBoxes(page, { Vesper: 1 });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  await expect(stage(page)).toContainText('Rolling…');
  await expectBoxes(page, { Vesper: 1 });
  await expect(page.locator('body')).not.toContainText('7 is above 5');

  await page.clock.runFor(800);
  await expectBoxes(page, { Vesper: 2 });
  await expect(log(page)).toContainText('7 is above 5');
  await expect(stage(page).locator('[aria-live=polite]').filter({ hasText: '7 is above 5' })).toHaveCount(1);
});

test('D1, D3, D7, D8, T3: the GM directs a duel and acts for a player, and an ally cheers', async ({
  visit,
  shadowsTable: table,
}) => {
  await table.duel({ sealed: true });
  const gm = await visit(table.gm.link);
  const spectator = await visit(table.watchLink);
  const direct = (item: string) => choose(tools(gm), 'Direct', item);
  await expect(stage(gm)).toContainText('Rook hands over the key');
  await expect(stage(spectator)).toContainText('Sealed stakes');

  await table.dice(4, 1, 6, 6);
  await press(move(gm), 'Act for Vesper');
  await press(move(gm), 'Roll Shadows');
  await expect(stage(spectator)).toContainText(/Match.*Success.*2 successes/s);
  await expect(log(spectator)).toContainText('by the GM');
  await press(move(gm), 'Act for Rook');
  await press(move(gm), 'Roll Shadows');
  await expectBoxes(spectator, { Vesper: 1, Rook: 0 });

  await direct('Call Friendship for this turn');
  await press(move(gm), 'Act for Vesper');
  await expect(move(gm).getByRole('button', { name: /^Roll/ })).toHaveText([/Roll Friendship/]);
  await expect(move(gm)).toContainText('Plot armor: 3 dice');
  await expectAccessible(gm);

  await direct('Raise the stakes');
  await gm.getByLabel('If Rook wins, also').fill('the moon falls');
  await expectAccessible(gm);
  await press(gm.getByRole('dialog'), 'Raise the stakes');
  await direct('Open the envelope');
  await expect(stage(spectator)).toContainText('Vesper leaves the league + the moon falls');

  await press(stage(gm), 'Rook LP 4000');
  await gm.getByRole('textbox', { name: 'Life points' }).fill('２，６００');
  await press(gm, '−500');
  await expectAccessible(gm);
  await press(gm, 'Save');
  await expect(stage(spectator)).toContainText('LP 2100');

  await table.character(table.gm, { name: 'Pip' });
  await speakAs(gm, 'Pip');
  await press(move(gm), 'Cheer');
  await move(gm).getByLabel('Cheer Rook').check();
  await press(move(gm), 'Roll Friendship');
  await expect(log(spectator)).toContainText('Pip cheers for Rook');

  await direct('Call the duel off');
  await press(gm.getByRole('dialog'), 'Call the duel off');
  await expect(stage(spectator).getByRole('heading', { name: 'No winner' })).toBeVisible();
});

import { chatBox, expect, fromTableMenu, log, move, PHONE, press, test } from './support';

test('a wrong link gets a page that says so, and costs nobody a seat', async ({ visit, table, site }) => {
  const room = `${site.url}/r/${table.roomId}`;
  const page = await visit(room);
  const wrong = page.getByRole('heading', { name: 'This link does not work' });
  await expect(page.getByText('This browser has no seat at this table.')).toBeVisible();
  for (const link of [
    `${room}/watch`,
    `${room}#invite=cut`,
    `${room}/watch#key=cut`,
    `${site.url}/r/none#token=cut`,
  ]) {
    await page.goto(link);
    await expect(wrong).toBeVisible();
  }

  await page.goto(`${table.ann.link})。`);
  await expect(page).toHaveURL(room);
  await page.goto(`${room}#token=cut`);
  await expect(wrong).toBeVisible();
  await page.goto(table.inviteLink);
  await expect(move(page)).toBeVisible();
  expect(Object.keys((await table.view()).seats)).toHaveLength(3);
});

test('one browser keeps two seats at a table, and each tab reloads into its own', async ({
  visit,
  table,
}) => {
  const gm = await visit(table.gm.link);
  await expect(move(gm)).toContainText('Set the stage');
  const ann = await gm.context().newPage();
  await ann.goto(table.ann.link);
  await expect(move(ann)).toContainText('Every duelist needs a character');
  await gm.reload();
  await expect(move(gm)).toContainText('Set the stage');
  await ann.reload();
  await expect(move(ann)).toContainText('Every duelist needs a character');
});

test('a seat is taken once through a lost answer, outlives erased storage, and is told of its removal', async ({
  visit,
  table,
  site,
}) => {
  const page = await visit(table.inviteLink);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('**/seats', loseAnswer, { times: 1 });
  await page.getByLabel('Your name').fill('Cy');
  await press(page, 'Take a seat');
  await expect(page.getByRole('alert')).toBeVisible();
  await press(page, 'Take a seat');
  await expect.poll(() => page.context().cookies()).toHaveLength(1);
  const seats = Object.values((await table.view()).seats);
  expect(seats.map(({ name }) => name)).toEqual(['Gwen', 'Ann', 'Bob', 'Cy']);

  async function comeBackErased(link: string) {
    await page.goto(`${site.url}/api/server`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
  }
  await comeBackErased(table.inviteLink);
  await expect(move(page)).toBeVisible();
  await comeBackErased(site.url);
  const tile = page.getByRole('link', { name: /Midnight League/ });
  await expect(tile).toContainText('Playing as Cy');
  await table.gm.send({ type: 'seat.remove', seatId: seats[3].id });
  await tile.click();
  await expect(page.getByRole('heading', { name: 'You are no longer at this table' })).toBeVisible();
});

test('the home page tells of a turn and new lines, and the log opens at the first', async ({
  visit,
  table,
}) => {
  const page = await visit(table.ann.link);
  await table.firstTurn();
  await table.bob.say(['Good night']);
  await expect(log(page)).toContainText('Good night');
  await page.goto(new URL('/', page.url()).href);
  await table.bob.say(Array.from({ length: 40 }, (_, index) => `Post ${index + 1}.`));
  await page.reload();
  await page.getByRole('link', { name: /Your turn.*40 new/ }).click();
  await expect(log(page).getByText('New since you left')).toBeInViewport();
  await expect(log(page).getByText('Post 1.')).toBeInViewport();
  await expect(log(page).getByText('Post 40.')).not.toBeInViewport();
});

test("a phone's log, drawn only when it is opened, also starts at the first new line", async ({
  visit,
  table,
}) => {
  const page = await visit(table.ann.link, PHONE);
  await expect(chatBox(page)).toBeVisible();
  await table.bob.say(['Good night']);
  await expect(page.getByRole('button', { name: 'Log, 1 new' })).toBeVisible();
  const seat = page.url();
  await page.goto(new URL('/', seat).href);
  await table.bob.say(Array.from({ length: 40 }, (_, index) => `Post ${index + 1}.`));
  await page.goto(seat);
  await expect(chatBox(page)).toBeVisible();
  await press(page, /^Log/);
  await expect(log(page).getByText('New since you left')).toBeInViewport();
  await expect(log(page).getByText('Post 40.')).not.toBeInViewport();
});

test('the language switches in place and is remembered', async ({ visit, table }) => {
  await table.duel();
  const ann = await visit(table.ann.link);
  await chatBox(ann).fill('Mine to keep');
  await fromTableMenu(ann, '中文');
  await expect(log(ann)).toContainText('發起決鬥');
  await expect(move(ann).getByRole('textbox')).toHaveValue('Mine to keep');
  await ann.reload();
  await expect(ann.locator('html')).toHaveAttribute('lang', 'zh-TW');
});

test('the home page names each missing field, and keeps the rest', async ({ visit }) => {
  const page = await visit('/');
  await page.getByLabel('Your name').fill('𠮷田 🎴');
  await press(page, 'Open the table');
  await expect(page.getByLabel("Your show's title")).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByLabel('Your name')).toHaveValue('𠮷田 🎴');
});

import { expect, expectNothingScrolls, move, PHONE, press, stage, test } from './support';

test('a duel with cards and a conflict beside it fits a laptop without scrolling', async ({
  visit,
  table,
}) => {
  const { vesper } = await table.firstTurn({ cards: [{ name: 'Tin Heron', kind: 'creature' }] });
  await table.dice(1);
  const play = { cards: [`${vesper}.1`], narration: 'Take wing!' };
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames', ...play });
  const characterId = await table.character(table.gm, { name: 'The Usher' });
  const stakes = { win: 'The lights go out', lose: 'The guards arrive' };
  await table.gm.send({ type: 'conflict.open', characterId, stakes });
  for (const seat of [table.gm, table.ann]) {
    const page = await visit(seat.link);
    await expect(stage(page)).toContainText(stakes.win);
    await expect(move(page).getByRole('textbox')).toBeVisible();
    await expectNothingScrolls(page);
  }
});

test("on a GM's phone, no button covers the count of who is watching", async ({ visit, table }) => {
  const page = await visit(table.gm.link, PHONE);
  const header = page.getByRole('banner');
  await visit(table.watchLink);
  await expect(header.getByRole('button', { name: 'X-card' })).toBeVisible();
  // This fails if anything covers the count.
  await header.getByRole('img', { name: '1 watching' }).hover();
});

test('on a phone, the die is on screen with the buttons that answer it', async ({ visit, table }) => {
  const { vesper } = await table.firstTurn({ cards: [{ name: 'Tin Heron', kind: 'creature' }] });
  await table.ann.send({
    type: 'move.declare',
    characterId: vesper,
    cards: [`${vesper}.1`],
    narration: 'Take wing!',
  });
  const page = await visit(table.ann.link, PHONE);
  const inSight = async (die, ...buttons: RegExp[]) => {
    for (const part of [die, ...buttons.map((name) => move(page).getByRole('button', { name }))])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  await inSight(stage(page).getByText('The die will decide'), /^Roll Card Games/, /^Roll Bullshit/);
  await table.dice(1);
  await press(move(page), /^Roll Card Games/);
  await inSight(stage(page).getByRole('img', { name: 'd10: 1' }), /^Reroll/, /^Accept the failure/);
  // A browser's translation would take the stage's text out of the page's hands.
  await expect(stage(page)).toHaveJSProperty('translate', false);
});

test('an entrant can withdraw from a bracket of 32 on a laptop without scrolling', async ({
  visit,
  table,
}) => {
  const entrants = [await table.character(table.ann, { name: 'Vesper' })];
  while (entrants.length < 32)
    entrants.push(await table.character(table.gm, { name: `Rival ${entrants.length}` }));
  await table.gm.send({ type: 'tournament.open', title: 'Midnight Cup', format: 'knockout', entrants });
  const page = await visit(table.ann.link);
  await expect(move(page).getByRole('textbox')).toBeVisible();
  const withdraw = await stage(page).getByRole('button', { name: 'Withdraw Vesper' }).boundingBox();
  expect(withdraw.y + withdraw.height).toBeLessThan((await move(page).boundingBox()).y);
});

test("the speaker's name is under the speaker, on a laptop and on a phone", async ({ visit, table }) => {
  for (const name of ['Moth', 'Wren', 'Ash'])
    await table.gm.send({ type: 'chat.send', as: await table.character(table.gm, { name }), text: 'Hush.' });
  for (const page of [await visit(table.watchLink), await visit(table.watchLink, PHONE)]) {
    const speaker = stage(page).locator('li[aria-current=true]');
    const name = speaker.getByText('Ash');
    await expect(stage(page).getByRole('group', { name: 'Dialogue' })).toContainText('Ash');
    await expect(async () => {
      const [tag, figure] = [await name.boundingBox(), await speaker.boundingBox()];
      expect(Math.abs(tag.x + tag.width / 2 - figure.x - figure.width / 2)).toBeLessThan(figure.width / 2);
    }).toPass({ timeout: 30_000 });
  }
});

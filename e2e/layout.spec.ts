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
  await expect(header.getByRole('button', { name: 'Invite' })).toBeVisible();
  await expect(header.getByRole('button', { name: 'X-card' })).toBeVisible();
  const presence = header.getByRole('button', { name: /watching/ });
  await expect.poll(() => presence.evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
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

import {
  choose,
  dialog,
  expect,
  expectAccessible,
  expectNothingScrolls,
  log,
  PHONE,
  press,
  stage,
  test,
  tools,
} from './support';

test('T12: a spectator picks, votes once through a reload and names a card, and the overlay follows', async ({
  table,
  visit,
}) => {
  await table.firstTurn();
  const gm = await visit(table.gm.link);
  const watcher = await visit(table.watchLink, PHONE);
  const overlay = await visit(table.watchLink.replace('/watch', '/overlay'));
  await watcher.getByRole('group', { name: 'Pick a winner' }).getByRole('button', { name: 'Rook' }).tap();
  await expect(overlay.getByRole('img', { name: /Crowd’s picks: 1.*Rook\D*100%/ })).toBeVisible();

  await choose(tools(gm), 'Audience', 'Ask the audience');
  await dialog(gm).getByLabel('Question').fill('Who walks in?');
  await dialog(gm).getByLabel('Option 1').fill('The janitor');
  await dialog(gm).getByLabel('Option 2').fill('A goose');
  await press(dialog(gm), 'Open the poll');
  await press(watcher, 'Vote: The janitor');
  await expect(stage(overlay)).toContainText('The janitor 100%');
  await watcher.reload();
  await press(watcher, 'Vote: A goose');
  await expect(stage(overlay)).toContainText('A goose 100%');
  await expect(overlay.locator('a, button, input')).toHaveCount(0);
  await expectAccessible(watcher);
  await expectNothingScrolls(watcher);
  await press(stage(gm), 'Close the poll');
  await expect(log(gm)).toContainText(/The janitor: 0\s+A goose: 1/);

  await table.gm.send({ type: 'settings.change', settings: { suggestions: true } });
  await press(watcher, 'Suggest something');
  await dialog(watcher).getByRole('textbox').fill('Tax Goose');
  await press(dialog(watcher), 'Send');
  await choose(tools(gm), 'Audience, with suggestions waiting: 1', 'Suggestions');
  await choose(dialog(gm), 'Use “Tax Goose”', 'Write it on Vesper’s blank card');
  const ann = await visit(table.ann.link);
  await press(ann, 'Use the audience’s name: Tax Goose');
  await expect(ann.getByLabel('Name of the new card')).toHaveValue('Tax Goose');

  await choose(tools(gm), 'Audience', 'Draw the curtain for a break');
  await expect(overlay.getByRole('heading', { name: 'We’ll be right back' })).toBeVisible();
  await press(tools(gm), 'Open the curtain');
  await expect(stage(overlay)).toBeVisible();
});

import { choose, dialog, expect, log, press, stage, test, tools } from './support';

const STAKES = { win: 'The door opens', lose: 'The alarm rings' };

test('the invite warns of a link for this machine, follows PUBLIC_URL, and can be locked and replaced', async ({
  table,
  visit,
}) => {
  const gm = await visit(table.gm.link);
  await press(gm.getByRole('banner'), 'Invite');
  await expect(gm.getByLabel('Invite link')).toHaveValue(table.inviteLink);
  await expect(gm.getByLabel('Watch link')).toHaveValue(table.watchLink);
  await expect(gm.getByRole('note')).toContainText('only work on this computer');
  await gm.getByLabel('Lock the table').check();
  await expect.poll(async () => (await table.view()).room.locked).toBe(true);

  await gm.route('**/links', async (route) => {
    const keys = await (await route.fetch()).json();
    await route.fulfill({ json: { ...keys, publicUrl: 'https://table.example.org' } });
  });
  await press(gm, 'Replace the invite');
  await press(dialog(gm), /^Replace$/);
  await expect(gm.getByLabel('Invite link')).toHaveValue(/^https:\/\/table\.example\.org\/r\//);
  expect(await gm.getByLabel('Invite link').inputValue()).not.toContain(new URL(table.inviteLink).hash);
  await expect(gm.getByRole('note')).toHaveCount(0);
});

test('T5: a conflict is opened sealed, reworded, opened up and withdrawn', async ({ table, visit }) => {
  await table.character(table.ann, { name: 'Vesper' });
  const gm = await visit(table.gm.link);
  const watcher = await visit(table.watchLink);
  await press(tools(gm), 'Open a conflict');
  await gm.getByLabel('If they win').fill(STAKES.win);
  await gm.getByLabel('If they lose').fill(STAKES.lose);
  await gm.getByRole('radio', { name: 'Friendship' }).check();
  await gm.getByLabel('Seal the stakes').check();
  await press(dialog(gm), 'Set the stakes');
  await expect(gm.getByRole('dialog')).toHaveCount(0);

  await choose(stage(gm), "Vesper's conflict", 'Reword');
  await expect(gm.getByLabel('If they win')).toHaveValue(STAKES.win);
  await gm.getByLabel('If they lose').fill('The dogs wake');
  await press(dialog(gm), 'Save');
  await expect(log(watcher)).toContainText('is reworded');
  await expect(stage(watcher)).toContainText('Friendship');
  await expect(watcher.locator('body')).not.toContainText('dogs');
  await choose(stage(gm), "Vesper's conflict", 'Open the envelope');
  await expect(stage(watcher)).toContainText('The dogs wake');
  await choose(stage(gm), "Vesper's conflict", 'Withdraw');
  await expect(stage(watcher)).not.toContainText('The dogs wake');
});

test('T2: ending an episode shows the injury that a pending failure brings, and what comes back', async ({
  table,
  visit,
}) => {
  const characterId = await table.character(table.ann, { name: 'Vesper' });
  await table.dice(1, 1, 1);
  await table.ann.send({ type: 'roll.make', characterId, stat: 'cardGames' });
  for (const box of ['shtick', 'dumbLuck'] as const)
    await table.ann.send({ type: 'roll.reroll', characterId, box });
  const gm = await visit(table.gm.link);
  await choose(tools(gm), 'More GM tools', 'Settings');
  await gm.getByLabel('TV edit').check();
  await press(dialog(gm), 'Save');
  await expect(log(gm)).toContainText('TV edit');

  await choose(tools(gm), 'Scene', 'End the episode');
  await expect(dialog(gm)).toContainText('That leaves a serious injury.');
  await expect(dialog(gm)).toContainText('Gets back: Character Shtick and Dumb Luck.');
  await press(dialog(gm), 'End the episode');
  await expect(stage(gm)).toContainText('Episode 2');

  await choose(tools(gm), 'More GM tools', 'Corrections');
  await dialog(gm).getByLabel('Severity').selectOption('grave');
  await dialog(gm).getByLabel('A Lucky Draw').uncheck();
  await press(gm, 'Make the correction');
  await expect(log(gm)).toContainText('The GM corrects Vesper');
  expect((await table.view()).characters[characterId]).toMatchObject({
    injuries: [{ severity: 'grave' }],
    rerolls: ['shtick', 'deckTheme', 'rememberedCombo', 'dumbLuck'],
  });
});

test("S6, D1: the GM awards a claim, accepts a player's proposal, and hands the table over", async ({
  shadowsTable: table,
  visit,
}) => {
  const role = 'plot-armored-protagonist';
  await table.character(table.ann, { name: 'Vesper', role });
  const rook = await table.character(table.bob, { name: 'Rook', role });
  const gm = await visit(table.gm.link);
  const ann = await visit(table.ann.link);
  await press(gm, 'Award');
  await press(dialog(gm), 'Award');
  await expect(log(ann)).toContainText('Rook is the Plot-Armored Protagonist');

  await press(ann, 'Propose a duel');
  await ann.getByLabel('If Vesper wins').fill(STAKES.win);
  await ann.getByLabel('If Rook wins').fill(STAKES.lose);
  await press(dialog(ann), 'Propose');
  await press(stage(gm), 'Accept');
  await dialog(gm).getByRole('radio', { name: '3' }).check();
  await press(dialog(gm), 'Duel!');
  await expect.poll(async () => (await table.view()).duel).toMatchObject({ stakes: STAKES, track: 3 });

  await choose(tools(gm), 'More GM tools', 'Seats');
  await dialog(gm).getByLabel('Character').selectOption('Rook');
  await dialog(gm).getByLabel('Played by').selectOption('Gwen');
  await press(dialog(gm), 'Reassign');
  await expect.poll(async () => (await table.view()).characters[rook].seatId).toBe(table.gm.seatId);
  await choose(dialog(gm), "Ann's seat", 'Hand over');
  await press(dialog(gm), 'Hand over');
  await expect(tools(ann)).toBeVisible();
  await expect(tools(gm)).toHaveCount(0);

  await choose(gm.getByRole('banner'), 'Table menu', 'My seat');
  await press(gm, 'Show my link');
  await expect(gm.getByLabel('Personal link')).toHaveValue(table.gm.link);
  await gm.getByLabel('Your name').fill('Gwen 𠮷');
  await press(gm, 'Rename');
  await expect(log(ann)).toContainText('Gwen now goes by Gwen 𠮷');
});

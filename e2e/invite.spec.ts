import { dialog, expect, fromTableMenu, press, test } from './support';

test('the invite warns of a link for this machine, follows PUBLIC_URL, and can be locked and replaced', async ({
  table,
  visit,
}) => {
  const gm = await visit(table.gm.link);
  await fromTableMenu(gm, 'Invite');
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

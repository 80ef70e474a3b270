import { startSite } from '../apps/server/test/site';
import { expect, expectAccessible, move, press, test } from './support';

const PASSWORD = '芝麻 open';

test('a server with a password asks for it, and Enter carries on with what was refused', async ({
  visit,
  table,
}) => {
  const headers = { authorization: `Bearer ${table.gm.token}` };
  const exported = await fetch(new URL(`/api/rooms/${table.roomId}/export`, table.watchLink), { headers });
  const file = {
    name: 'table.json',
    mimeType: 'application/json',
    buffer: Buffer.from(await exported.arrayBuffer()),
  };
  const guarded = await startSite({ env: { ROOM_PASSWORD: PASSWORD } });
  try {
    const page = await visit(guarded.url);
    await press(page, 'Import a table from a file');
    const dialog = page.getByRole('dialog');
    await dialog.locator('input[type=file]').setInputFiles(file);
    await expect(dialog.getByRole('alert')).toContainText('needs its password');
    await expectAccessible(page);
    await dialog.locator('input[type=password]').fill(PASSWORD);
    await dialog.locator('input[type=password]').press('Enter');
    await expect(dialog).toContainText('“Midnight League” is ready');

    await page.reload();
    await press(page, /^Practice: Shadows/);
    const asked = page.locator('input[type=password][aria-invalid=true]');
    await asked.fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(move(page).getByRole('button', { name: 'Roll Shadows' })).toBeVisible();
  } finally {
    await guarded.stop();
  }
});

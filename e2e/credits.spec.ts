import { readFile } from 'node:fs/promises';
import {
  CHINESE,
  choose,
  dialog,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectNothingScrolls,
  fromTableMenu,
  log,
  PHONE,
  press,
  stage,
  test,
  tools,
} from './support';
import { overlayLink } from './support/stream';

const credits = (page) => stage(page).getByRole('region', { name: /^(Credits|片尾)$/ });

test('an episode ends on credits with a pinned line and a date, and the next opens on its recap', async ({
  table,
  visit,
}) => {
  const { vesper, rook } = await table.firstTurn();
  await table.dice(9);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  await table.bob.send({ type: 'duel.concede', characterId: rook });
  await table.ann.send({ type: 'chat.send', as: vesper, text: 'They took Grandpa!' });
  const gm = await visit(table.gm.link, { timezoneId: 'Europe/London' });
  const bob = await visit(table.bob.link, { ...CHINESE, ...PHONE, timezoneId: 'Asia/Taipei' });

  await log(gm).getByText('They took Grandpa!').hover();
  await press(log(gm), 'Pin');
  await expect(log(gm)).toContainText('Pinned');
  await choose(tools(gm), 'Scene', 'End the episode');
  await dialog(gm).getByLabel('Next time on…').fill('Who sent the van?');
  await press(dialog(gm), 'End the episode');
  await expect(credits(bob)).toContainText(
    /Vesper.*They took Grandpa!.*Rook hands over the key.*Who sent the van\?/s,
  );

  await press(credits(gm), 'Next time…');
  await dialog(gm).getByLabel('Next evening').fill('2099-01-05T12:00');
  await press(dialog(gm), 'Save');
  await expect(credits(gm)).toContainText(/Jan 5, 12:00\sPM/);
  await bob.reload();
  await expect(credits(bob)).toContainText(/1月5日.*8:00/);
  await expect(credits(bob)).toContainText('They took Grandpa!');
  await expectNothingScrolls(bob);
  await expectNoSidewaysScroll(bob);
  for (const page of [gm, bob]) await expectAccessible(page);
  await expect(credits(await visit(overlayLink(table)))).toContainText('Who sent the van?');

  await expect(gm.locator('.when')).toHaveText('Story 1 · Episode 1');
  await press(credits(gm), 'Begin Episode 2');
  await expect(gm.locator('.when')).toHaveText('Story 1 · Episode 2 · Scene 1');
  await expect(bob.getByRole('region', { name: '前情提要' })).toContainText('They took Grandpa!');
  await fromTableMenu(gm, 'Home');
  await expect(gm.getByRole('listitem').filter({ hasText: 'Midnight League' })).toContainText(
    /Jan 5, 12:00\sPM/,
  );
  const download = gm.waitForEvent('download');
  await press(gm, 'Add Midnight League to my calendar');
  expect(await readFile(await (await download).path(), 'utf8')).toContain('DTSTART:20990105T120000Z');
});

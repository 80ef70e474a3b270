import { readFileSync } from 'node:fs';
import { runSheetOf } from '../packages/referee/src/index';
import {
  dialog,
  expect,
  expectAccessible,
  fromTableMenu,
  log,
  peekAtLog,
  PHONE,
  press,
  stage,
  test,
} from './support';

const PILOT = new URL('../packages/messages/pilots/childrens-card-games/en.json', import.meta.url);
const VOW = 'I will find every last leg of this table';

test('a pilot ends and episode two begins, and a pinned line is found after a restart and shared @journey', async ({
  visit,
  table,
  site,
}) => {
  const { roomId, api } = table;
  await api.call(`/api/rooms/${roomId}/adventure`, {
    method: 'POST',
    token: table.gm.token,
    body: JSON.parse(readFileSync(PILOT, 'utf8')),
  });
  const vesper = await table.character(table.ann, { name: 'Vesper' });
  const pilot = runSheetOf(await table.view());
  for (const { id } of pilot.slice(0, -1)) await table.gm.send({ type: 'prep.edit', itemId: id, done: true });
  const [gm, ann] = await Promise.all([visit(table.gm.link), visit(table.ann.link, PHONE)]);
  await peekAtLog(ann);
  const vow = log(ann).getByRole('listitem').filter({ hasText: VOW });

  await test.step('the last scene plays, and the credits lead to episode two', async () => {
    await press(gm.locator(`[data-item="${pilot.at(-1).id}"]`), /^Go/);
    await expect(log(ann)).toContainText('the OTHER three legs');
    await table.ann.send({ type: 'chat.send', text: VOW, as: vesper });
    await table.bob.send({ type: 'chat.send', text: 'Psst, that table leg is mine', to: [table.ann.seatId] });
    await press(ann, /^Log/);
    await vow.tap();
    await press(vow, 'Pin');
    await expect(vow).toContainText('Pinned');
    await table.ann.send({ type: 'chat.send', text: 'But first, soup', as: vesper });
    await table.gm.send({ type: 'episode.end', teaser: 'Three legs to go' });
    await expect(stage(gm)).toContainText(/Vesper.*every last leg.*Three legs to go/s);
    await press(stage(gm), 'Load the next episode: The Other Three Legs');
    await press(gm.locator('[data-item]').filter({ hasText: 'Perfectly Normal Dumplings' }), /^Go/);
    await expect(log(ann)).toContainText('four frozen dumplings');
  });

  await test.step('after a restart, Ann finds her line in the recap and by search', async () => {
    await table.bob.say(Array.from({ length: 150 }, (_, line) => `Chatter ${line}`));
    await site.kill();
    await site.start();
    await ann.reload();
    await fromTableMenu(ann, 'The story so far');
    await ann.getByRole('tab', { name: 'Previously on…' }).click();
    await expect(dialog(ann)).toContainText(VOW);
    await press(dialog(ann), 'Close');
    await press(ann, /^Log/);
    await press(ann, 'Search and options');
    await ann.getByRole('searchbox').fill('EVERY LAST leg');
    await ann.getByRole('searchbox').press('Enter');
    await expectAccessible(ann);
    await press(ann.getByRole('region', { name: 'Results' }), VOW);
    await expect(vow).toBeInViewport();
    await expect(vow).toBeFocused();
  });

  const link = await test.step('she saves its picture and makes its link', async () => {
    const whisper = log(ann).getByRole('listitem').filter({ hasText: 'Psst' });
    await whisper.tap();
    await expect(whisper.getByRole('button', { name: 'Share this moment' })).toHaveCount(0);
    await vow.tap();
    await press(vow, 'Share this moment');
    await expect(dialog(ann).getByRole('img', { name: VOW })).toHaveJSProperty('naturalWidth', 1600);
    const download = ann.waitForEvent('download');
    await press(dialog(ann), 'Save');
    expect(readFileSync(await (await download).path()).toString('latin1', 1, 4)).toBe('PNG');
    await press(dialog(ann), 'Add a link to the replay');
    const made = await dialog(ann).getByRole('textbox').inputValue();
    await expectAccessible(ann);
    await press(dialog(ann), 'Close');
    await press(ann, 'Latest');
    await expect(log(ann).getByText('Chatter 149')).toBeVisible();
    return made;
  });

  await test.step('a stranger opens that moment, and nothing else', async () => {
    const stranger = await visit(link);
    await expect(stage(stranger).getByRole('group', { name: 'Dialogue' })).toContainText(VOW);
    await expect(log(stranger)).not.toContainText('But first, soup');
    await stranger.getByRole('slider').press('End');
    await expect(log(stranger)).toContainText('But first, soup');
    await expect(stranger.locator('body')).not.toContainText(/Psst|frozen dumplings|Chatter/);
    await expect(stranger.locator(`a[href*="${roomId}"]`)).toHaveCount(0);

    const key = { roomId, token: new URLSearchParams(new URL(link).hash.slice(1)).get('key') };
    const others = [api.view(key), api.search(key, { q: 'leg' }), api.share(key, { story: 1, episode: 1 })];
    for (const answer of await Promise.all(others)) expect([401, 403]).toContain(answer.status);
    expect(JSON.stringify(await api.wholeLog(key))).not.toMatch(/Psst|frozen dumplings|Chatter/);
    await stranger.goto(`${site.url}/r/${roomId}/watch#key=${key.token}`);
    await expect(stranger.getByText('This link does not work')).toBeVisible();
    await expect(stage(stranger)).toHaveCount(0);
  });
});

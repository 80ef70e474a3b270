import { choose, dialog, expect, expectAccessible, press, stage, test, tools } from './support';
import { GIF } from '../apps/server/test/tables';

const stakes = { win: 'The gates open', lose: 'The gates stay shut' };

test('eight rivals take 25 clicks at most, and a prepared scene or duel takes one', async ({
  table,
  visit,
}) => {
  const vesper = await table.character(table.ann, { name: 'Vesper' });
  const gm = await visit(table.gm.link);
  await gm.evaluate(() => addEventListener('pointerup', () => sessionStorage.clicks++, { capture: true }));
  async function clicksOf(work: () => Promise<void>): Promise<number> {
    await gm.evaluate(() => sessionStorage.setItem('clicks', '0'));
    await work();
    return gm.evaluate(() => Number(sessionStorage.clicks));
  }

  const forRivals = await clicksOf(async () => {
    await press(gm, 'Cast');
    await press(dialog(gm), 'New character');
    await dialog(gm).getByRole('radio', { name: 'A hidden NPC' }).check();
    await dialog(gm).getByRole('tab', { name: 'Quick NPCs' }).click();
    for (let rivals = 0; rivals < 8; rivals++) await press(dialog(gm), 'Surprise me');
    await press(dialog(gm), 'Create NPCs: 8');
    await expect(gm.getByRole('dialog')).toHaveCount(0);
  });
  const { characters, cards } = await table.view();
  const rivals = Object.values(characters).filter(({ hidden }) => hidden);
  expect(new Set(rivals.map(({ name }) => name)).size).toBe(8);
  expect(new Set(Object.values(cards).map(({ characterId }) => characterId)).size).toBe(8);
  expect(forRivals).toBeGreaterThan(8);
  expect(forRivals).toBeLessThanOrEqual(25);

  const [rival] = rivals;
  const prepare = (plan, label = '') => table.gm.send({ type: 'prep.add', plan, label });
  await prepare({ kind: 'duel', sides: [[vesper], [rival.id]], stakes }, 'First duel');
  await prepare({ kind: 'scene', title: 'The gates', present: [vesper] });
  await prepare({ kind: 'scene', title: 'The roof' });
  const sheet = gm.getByRole('complementary', { name: 'Run sheet' });
  const item = (title: string) => sheet.getByRole('listitem').filter({ hasText: title });
  const grip = (title: string) => item(title).getByRole('button', { name: 'Move' });

  await press(sheet, 'Edit the run sheet');
  await grip('First duel').dragTo(item('The roof'), { targetPosition: { x: 10, y: 40 } });
  await expect(sheet.getByRole('listitem')).toHaveText([/The gates/, /The roof/, /First duel/]);
  await grip('The roof').press('ArrowDown');
  await expect(sheet.getByRole('listitem')).toHaveText([/The gates/, /First duel/, /The roof/]);
  await expect(grip('The roof')).toBeFocused();
  await expectAccessible(gm);
  await press(sheet, 'Edit the run sheet');

  for (const [title, shown] of [
    ['The gates', 'The gates'],
    ['First duel', stakes.win],
  ]) {
    const clicks = await clicksOf(async () => {
      await press(sheet, `Go: ${title}`);
      await expect(stage(gm)).toContainText(shown);
    });
    expect(clicks).toBe(1);
    await expect(sheet.getByRole('heading', { name: title })).toBeFocused();
  }
});

test('pictures are uploaded together, picked for a scene that one double click runs, and deleted', async ({
  table,
  visit,
}) => {
  const gm = await visit(table.gm.link);
  await choose(tools(gm), 'More GM tools', 'Pictures and music');
  const file = (name: string, buffer = GIF) => ({ name, mimeType: 'image/gif', buffer });
  await gm
    .getByLabel('Add pictures')
    .setInputFiles([file('Gates.gif'), file('Broken.gif', Buffer.from('no')), file('Roof.gif')]);
  await expect(dialog(gm).getByRole('listitem')).toHaveText([/Roof/, /Gates/]);
  await expect(dialog(gm).getByRole('alert')).toContainText('Broken.gif');
  await gm.keyboard.press('Escape');

  const sheet = gm.getByRole('complementary', { name: 'Run sheet' });
  await choose(sheet, 'Add to the run sheet', 'Scene');
  await dialog(gm).getByLabel('Title').fill('Arrival');
  await press(dialog(gm), 'From the library');
  await press(gm, 'Use Gates');
  await press(gm, 'Save');
  await expect(sheet).toContainText('Arrival');
  await table.gm.send({ type: 'prep.add', plan: { kind: 'scene', title: 'Too soon' } } as never);
  await expect(sheet).toContainText('Too soon');
  await sheet.getByRole('button', { name: 'Go: Arrival' }).dblclick({ delay: 80 });
  await gm.keyboard.press('Enter');
  await expect(stage(gm).locator('img')).toHaveCount(1);
  await expect(sheet).toContainText(/Next · Scene\s*Too soon/);

  await choose(tools(gm), 'More GM tools', 'Pictures and music');
  await expect(dialog(gm)).toContainText('The current scene and Run sheet: Arrival');
  await expectAccessible(gm);
  await press(gm, 'Delete Gates');
  await press(dialog(gm), /^Delete$/);
  await expect(dialog(gm).getByRole('listitem')).toHaveText([/Roof/]);
  expect((await table.view()).time).toMatchObject({ picture: null, scene: { title: 'Arrival' } });
});

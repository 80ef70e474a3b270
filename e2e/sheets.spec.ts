import sharp from 'sharp';
import { CHINESE, expect, expectAccessible, log, reader, test } from './support';

const NAME = '𠮷田・烏肚䆀 👩🏽‍🎤 <b>Ω</b>';

test('C1: each fault of a sheet is named at its field, and what was typed outlives the refusal and a reload', async ({
  table,
  visit,
}) => {
  const ann = await reader(visit(table.ann.link));
  await ann.fromCast('cast_new');
  await ann.tab('sheets_make_own');
  await ann.field('sheets_name').fill(NAME);
  await ann.field('term_deck_theme').fill('x'.repeat(201));
  await ann.choose('8');
  await expect(ann.dialog.getByRole('img', { name: 'Succeeds on 9, 10' })).toBeVisible();

  // No tile offers 11, so it goes in through the saved draft.
  await ann.page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith('new-character'));
    const [draft] = JSON.parse(localStorage[key]);
    draft.value['sheet.number'] = 11;
    localStorage[key] = JSON.stringify([draft]);
  });
  await ann.page.reload();
  await ann.fromCast('cast_new');
  await ann.press('sheets_create');
  await expect(ann.field('term_shtick')).toHaveAccessibleDescription(/Fill this in/);
  await expect(ann.field('term_shtick')).toBeFocused();
  await expect(ann.field('term_deck_theme')).toHaveAccessibleDescription(/Keep this to 200 characters/);
  await expect(ann.dialog.getByRole('group', { name: 'Number' }).getByRole('alert')).toHaveText(
    'Use 9 or less.',
  );
  await expect(ann.field('sheets_name')).toHaveValue(NAME);
  await expect(ann.field('term_deck_theme')).toHaveValue('x'.repeat(201));

  await ann.choose('8');
  await ann.field('term_shtick').fill('Rock star');
  await ann.field('term_deck_theme').fill('Amplifiers');
  for (const stat of ['Card Games', 'Bullshit', 'Friendship']) {
    await expect(ann.field('sheets_specialty_of', { stat })).toHaveAccessibleDescription('Fill this in.');
    await ann.field('sheets_specialty_of', { stat }).fill('Solos');
  }
  const picture = sharp({ create: { width: 40, height: 40, channels: 3, background: 'teal' } }).png();
  await ann.dialog
    .getByLabel('Portrait')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: await picture.toBuffer() });
  await expect(ann.button('gm_picture_remove')).toBeVisible();
  await ann.confirm('sheets_create');
  await ann.inCast(NAME, (entry) => expect(entry).toContainText(NAME));
  await ann.inCast(NAME, (entry) => expect(entry.locator('img')).toHaveJSProperty('naturalWidth', 40));
  expect(Object.values((await table.view()).characters)).toMatchObject([
    { name: NAME, sheet: { number: 8 } },
  ]);
});

test("two people who edit different fields of one sheet both keep their edits, and neither's typing is touched", async ({
  table,
  visit,
}) => {
  const vesper = await table.character(table.ann, {});
  await table.ann.send({ type: 'deck.roll', characterId: vesper });
  const ann = await reader(visit(table.ann.link, CHINESE), 'zh-TW');
  const gm = await reader(visit(table.gm.link));
  for (const person of [ann, gm]) {
    await person.openSheet('Vesper');
    await person.press('sheets_edit');
  }
  await expect(ann.dialog.getByRole('radio', { name: '7' })).toBeDisabled();
  await ann.field('sheets_specialty_of', { stat: '友情' }).fill('頂樓');
  await gm.field('sheets_specialty_of', { stat: 'Card Games' }).fill('Long combos');
  await gm.field('sheets_name').fill('Vesper Prime');
  await gm.choose('7');
  await gm.press('common_save');

  await expect(ann.field('sheets_specialty_of', { stat: '牌技' })).toHaveValue('Long combos');
  await ann.page.keyboard.type('演說');
  await ann.press('common_save');
  await expect(gm.dialog).toContainText('Specialty: 頂樓演說');
  expect((await table.view()).characters[vesper].sheet).toMatchObject({
    name: 'Vesper Prime',
    number: 7,
    specialties: { cardGames: 'Long combos', bullshit: 'Summoning tricks', friendship: '頂樓演說' },
  });
});

test('the GM prepares NPCs off stage, brings one in and discards another', async ({
  shadowsTable: table,
  visit,
}) => {
  const gm = await reader(visit(table.gm.link));
  for (const name of ['Madame Encore', 'Officer Detour']) {
    await gm.fromCast('cast_new');
    await gm.choose('A hidden NPC');
    await gm.press('sheets_take', { name });
    await expect(gm.dialog).toBeHidden();
  }
  await gm.inCast('Madame Encore', (entry) => entry.getByRole('button', { name: 'Bring in' }).click());
  await expect(log(gm.page)).toContainText('Enter Madame Encore!');
  await gm.openSheet('Officer Detour');
  await gm.press('sheets_discard');
  await expect(gm.page.getByRole('dialog')).toHaveCount(2);
  await expectAccessible(gm.page);
  await gm.dialog.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(gm.dialog).toBeHidden();

  await gm.fromCast('cast_new');
  await gm.choose('My own character');
  await gm.press('sheets_take', { name: 'Footnote Fumi' });
  await gm.inCast('Footnote Fumi', (entry) => expect(entry).toContainText('Gwen'));
  await gm.inCast('Madame Encore', (entry) => expect(entry).toContainText('NPC'));
  expect(Object.keys((await table.view()).characters)).toHaveLength(2);
});

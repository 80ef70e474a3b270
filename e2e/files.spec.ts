import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { CHINESE, expect, expectAccessible, expectBoxes, log, move, PHONE, press, test } from './support';
import { makeTable } from './support/table';

const dialog = (page: Page) => page.getByRole('dialog').last();
const line = (page: Page, number: number) =>
  page.getByRole('group', { name: new RegExp(`^(Line|第) ${number}( 行)?$`) });
const choose = (page: Page, name: string, buffer: Buffer) =>
  dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

async function downloaded(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(dialog(page), button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function openDeck(page: Page, name: string) {
  await press(page, new RegExp(`Sheet of ${name}|${name} ?的人物卡`));
  await page.getByRole('tab', { name: /^(Deck|牌組)$/ }).click();
}

test('a GM exports a table in mid-duel and imports it, and a player plays on from a new link', async ({
  table,
  visit,
}) => {
  const { vesper, rook } = await table.duel();
  await table.dice(10, 1);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });
  await table.bob.send({ type: 'roll.accept', characterId: rook });
  await table.ann.send({ type: 'chat.send', text: 'Only for the GM', to: [table.gm.seatId] });
  await table.ann.send({ type: 'dice.roll', notation: '3d1 kh2 >= 2' });
  const words = '[1 (dropped), 1, 1]. Dice that are at least 2: 0 of 2. Their sum, 2, is at least 2.';

  const gm = await visit(table.gm.link);
  await expect(log(gm)).toContainText(words);
  await press(gm, 'Table menu');
  await gm.getByRole('menuitem', { name: 'Export…' }).click();
  await expect(dialog(gm)).toContainText('Left out: others’ whispers');
  const file = await downloaded(gm, 'Download the table file');
  expect(file.name).toBe('Midnight League.json');
  expect((await downloaded(gm, 'Download as Markdown')).bytes.toString()).not.toContain('Only for the GM');
  await gm.getByRole('radio', { name: 'All that I may see' }).check();
  const html = (await downloaded(gm, 'Download as a web page')).bytes.toString();
  expect(html).toContain('Only for the GM');
  expect(html).toContain(words);
  await expectAccessible(gm);

  const home = await visit('/');
  await press(home, 'Import a table from a file');
  await choose(home, file.name, file.bytes.subarray(0, -100));
  await expect(home.getByRole('alert')).toContainText('The file is cut off at line');
  await expectAccessible(home);
  await choose(home, file.name, file.bytes);
  const link = await home.getByLabel('Link for Ann').inputValue();
  // A click outside leaves the links on screen.
  await home.mouse.click(5, 5);
  await expectAccessible(home);
  await press(dialog(home), 'Go to the table');
  await expectBoxes(home, { Vesper: 1, Rook: 0 });
  await expect(log(home).getByText('imported', { exact: true }).first()).toBeVisible();

  const ann = await visit(link);
  await expect(move(ann).getByRole('button', { name: 'Roll Card Games' })).toBeVisible();
  expect(ann.url()).not.toContain(table.roomId);
});

test('a spectator on a phone exports in Chinese, and is told that such a file does not import', async ({
  table,
  visit,
}) => {
  await table.duel({ sealed: true });
  await table.gm.send({ type: 'episode.end' });
  const page = await visit(table.watchLink, { ...PHONE, ...CHINESE });
  await press(page, '匯出…');
  await page.getByLabel('範圍').selectOption({ label: '第 1 篇第 1 集' });
  const { name, bytes } = await downloaded(page, '下載為 Markdown');
  expect(name).toBe('Midnight League - 第 1 篇第 1 集.md');
  expect(bytes.toString().match(/^## .*/gm)).toEqual(['## 第 1 篇第 1 集']);
  const file = await downloaded(page, '下載牌桌檔案');
  expect(file.bytes.toString()).not.toContain('hands over the key');
  await expectAccessible(page);

  await page.goto(new URL('/', page.url()).href);
  await press(page, '從檔案匯入牌桌');
  await choose(page, file.name, file.bytes);
  await expect(page.getByRole('alert')).toContainText('請向 GM 索取');
  await expectAccessible(page);
});

test('a character moves to another table with its deck and its pictures', async ({ site, table, visit }) => {
  const png = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const key = { roomId: table.roomId, token: table.ann.token };
  const upload = await fetch(`${site.url}/api/rooms/${key.roomId}/pictures`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key.token}`, 'content-type': 'image/png' },
    body: png,
  });
  const { pictureId } = await upload.json();
  const cards = [{ name: '鏡之門', kind: 'trap', trigger: 'They attack', copies: 2, picture: pictureId }];
  const id = await table.character(table.ann, {}, { cards, portrait: pictureId });
  const ann = await visit(table.ann.link);
  await press(ann, 'Sheet of Vesper');
  const file = await downloaded(ann, 'Export Vesper as a file');

  const other = await makeTable(site, 'childrens-card-games');
  const bob = await visit(other.bob.link, CHINESE);
  await bob.getByRole('button', { name: '新增人物' }).first().click();
  await bob.getByRole('tab', { name: '從檔案匯入' }).click();
  await choose(bob, file.name, Buffer.from(file.bytes.toString().replace(/"version": \d+/, '"version": 9')));
  await expect(bob.getByRole('alert')).toContainText('第 9 版');
  const faulty = file.bytes.toString().replace('"Vesper"', '""').replace('"copies": 2', '"copies": 9');
  await choose(bob, file.name, Buffer.from(faulty));
  await expect(bob.getByRole('alert')).toContainText(/sheet\.name[^]*cards\.0\.copies/);
  await choose(bob, file.name, file.bytes);
  await expect(dialog(bob).getByRole('heading', { name: 'Vesper' })).toBeVisible();
  await expectAccessible(bob);
  await press(bob, '加入這位人物');
  await expect(bob.getByRole('dialog')).toBeHidden();

  const view = await other.view();
  const [moved] = Object.values(view.characters);
  expect(moved).toMatchObject({ seatId: other.bob.seatId, sheet: (await table.view()).characters[id].sheet });
  expect(Object.values(view.cards)).toMatchObject([{ ...cards[0], picture: moved.portrait }]);
  const picture = await fetch(`${site.url}/api/rooms/${other.roomId}/pictures/${moved.portrait}`);
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({ width: 30, height: 20 });
});

test('a typed list is put right in the preview, and the deck goes out and back in as CSV', async ({
  table,
  visit,
}) => {
  const [vesper, rook] = [
    await table.character(table.ann, {}),
    await table.character(table.bob, { name: 'Rook' }),
  ];
  await table.dice(1, 1);
  await table.ann.send({ type: 'deck.roll', characterId: vesper });
  await table.bob.send({ type: 'deck.roll', characterId: rook });
  const deckOf = async (id) =>
    Object.values((await table.view()).cards)
      .filter(({ characterId }) => characterId === id)
      .map(({ name, kind, copies, trigger }) => [copies, name, kind, trigger].join('|'));

  const ann = await visit(table.ann.link);
  await openDeck(ann, 'Vesper');
  await press(ann, 'Import a list');
  const list = '2x Stray\nMonsters (12)\n5x Owl\n7 Lanterns\nSpells:\n=1+1 ×3\nGust\n陷阱\nPit\nSurplus';
  await ann.getByLabel('Paste cells').fill(list);
  await press(ann, 'Preview');
  await expect(line(ann, 1)).toContainText('Choose this card’s kind');
  await expect(line(ann, 3).getByRole('alert')).toContainText('4');
  await expect(line(ann, 10)).toContainText('Over the allowance of 6');
  await expectAccessible(ann);
  await press(ann, 'Add to the deck');
  await expect(line(ann, 1).getByLabel('Kind')).toBeFocused();
  expect(await deckOf(vesper)).toEqual([]);

  await line(ann, 1).getByLabel('Kind').selectOption({ label: 'Spell' });
  await line(ann, 3).getByLabel('Copies').fill('4');
  await press(line(ann, 4), 'Yes, that is its name');
  await press(ann, 'Leave out line 10');
  await expect(dialog(ann).getByRole('status')).toHaveText('Lines to fix: 1');
  await line(ann, 9).getByLabel('Trigger').fill('They gloat');
  await press(ann, 'Add to the deck');
  await expect(ann.getByRole('dialog')).toHaveCount(1);
  const deck = [
    '2|Stray|spell|',
    '4|Owl|creature|',
    '1|7 Lanterns|creature|',
    '3|=1+1|spell|',
    '1|Gust|spell|',
    '1|Pit|trap|They gloat',
  ];
  expect(await deckOf(vesper)).toEqual(deck);
  const csv = await downloaded(ann, 'Export CSV');
  expect(csv.bytes.toString()).toContain("\r\n'=1+1,Spell,3");

  const bob = await visit(table.bob.link, CHINESE);
  await openDeck(bob, 'Rook');
  await press(bob, '匯入清單');
  await choose(bob, 'big5.csv', Buffer.from('a564a6572cbad8c3fe', 'hex'));
  await expect(bob.getByRole('alert')).toContainText('CSV UTF-8');
  await expectAccessible(bob);
  await choose(bob, 'deck.ydk', Buffer.from('#main\n12345678\n'));
  await expect(bob.getByRole('alert')).toContainText('只有卡片編號');
  await choose(bob, csv.name, csv.bytes);
  await expect(line(bob, 7)).toBeVisible();
  await expectAccessible(bob);
  await press(bob, '加入牌組');
  await expect(bob.getByRole('dialog')).toHaveCount(1);
  expect(await deckOf(rook)).toEqual(deck);
});

test('the preview asks which column holds the copies, and reads the list again as it is told', async ({
  table,
  visit,
}) => {
  const characterId = await table.character(table.ann, {});
  await table.dice(1);
  await table.ann.send({ type: 'deck.roll', characterId });
  const ann = await visit(table.ann.link);
  await openDeck(ann, 'Vesper');
  await press(ann, 'Import a list');
  await ann
    .getByLabel('Paste cells')
    .fill('1\tOwl\tMonster\t3\tRare\tFlies\n2\tGust\tSpell\t1\tCommon\tBlows');
  await press(ann, 'Preview');
  await expect(dialog(ann).getByRole('alert')).toContainText('Which column holds “Copies”?');
  await expectAccessible(ann);
  await press(ann, 'Add to the deck');
  await expect(dialog(ann).getByRole('status')).toHaveText('Check the columns');

  await ann.getByLabel('Column 6').selectOption({ label: 'Text' });
  await expect(ann.getByLabel('Column 5').locator('option:checked')).toHaveText('Leave out');
  await press(ann, 'Add to the deck');
  await expect(ann.getByRole('dialog')).toHaveCount(1);
  expect(Object.values((await table.view()).cards)).toMatchObject([
    { name: 'Owl', kind: 'creature', copies: 3, text: 'Flies', trigger: '' },
    { name: 'Gust', kind: 'spell', copies: 1, text: 'Blows', trigger: '' },
  ]);
});

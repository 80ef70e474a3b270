import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { readyMades } from '../../packages/messages/src/cast/index';
import { m } from '../../packages/messages/src/index';
import { chatBox, CHINESE, expect, move, PHONE, press, type Seat, stage, type Table, test } from '../support';

async function save(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  const file = fileURLToPath(new URL(`../../docs/screenshots/${name}.webp`, import.meta.url));
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .webp({ quality: 88 })
    .toFile(file);
}

async function take(table: Table, seat: Seat, locale: 'en' | 'zh-TW', index: number) {
  const { character } = readyMades((await table.view()).room.ruleset, locale)[index];
  const characterId = await seat.send({ type: 'character.create', ...character });
  const card = (place: number) => `${characterId}.${place}`;
  async function roll(faces: number[], stat: string, more = {}) {
    await table.dice(...faces);
    await seat.send({ type: 'roll.make', characterId, stat, ...more });
  }
  const say = (text: string, expression?: string) =>
    seat.send({ type: 'chat.send', as: characterId, text, expression });
  return { characterId, card, roll, say };
}

test("Children's Card Games: a scene, a duel, a reroll and a deck", async ({ table, visit }) => {
  const { gm, ann, bob } = table;
  const blaze = await take(table, ann, 'en', 1);
  const sterling = await take(table, bob, 'en', 4);
  const granny = await take(table, gm, 'en', 2);
  await gm.send({ type: 'settings.change', settings: { lifeFollows: true } });
  await gm.send({ type: 'time.title', span: 'scene', title: 'The night market' });
  await gm.send({
    type: 'chat.send',
    narrator: true,
    text: 'Steam hangs over the stalls. Above it, rotors are beating.',
  });
  await sterling.say('What a lovely little market. It will make a lovely little helipad.');
  await blaze.say('Nobody lands on my stall. Not during the lunch rush! Duel me, Goldwater!', 'angry');
  await gm.send({ type: 'character.place', characterId: granny.characterId, present: true });
  const player = await visit(ann.link);
  await Promise.all([visit(bob.link), visit(gm.link), visit(table.watchLink)]);
  await expect(player.getByRole('img', { name: '1 watching' })).toBeVisible();
  await expect(move(player).getByRole('textbox')).toBeVisible();
  await save(player, 'scene');

  await gm.send({
    type: 'duel.start',
    duelists: [blaze.characterId, sterling.characterId],
    stakes: {
      win: 'The noodle stall stays, rent free, for ever.',
      lose: 'The night market becomes a helipad.',
    },
  });
  await blaze.roll([8], 'cardGames');
  await sterling.roll([9], 'cardGames');
  await sterling.roll([3], 'bullshit', {
    cards: [sterling.card(2)],
    narration: 'You. Stand in front of me.',
  });
  await blaze.roll([6], 'cardGames', {
    cards: [blaze.card(2)],
    narration: 'Steam rises, and my knight with it!',
  });
  await sterling.roll([5], 'bullshit', { narration: 'I pass, and call my accountant.' });
  await ann.send({ type: 'trap.set', characterId: blaze.characterId, cardId: blaze.card(5) });
  await blaze.roll([9], 'cardGames', {
    cards: [blaze.card(1)],
    narration: 'Three days in the broth. Rise, Thousand-Noodle Dragon!',
  });
  await sterling.roll([2], 'bullshit', {
    cards: [sterling.card(1)],
    narration: 'Charming. I own the sky that it flies in.',
  });

  await expect(stage(player)).toContainText('Next: Turn 6');
  await expect(stage(player).locator('[data-change]')).toHaveCount(0);
  await chatBox(player).fill('You activated my lunch rush!');
  await save(player, 'duel');

  await blaze.roll([2], 'cardGames', { cards: [blaze.card(3)], narration: 'You activated my lunch rush!' });
  const phone = await visit(ann.link, { ...PHONE, deviceScaleFactor: 2 });
  await expect(move(phone).getByRole('button', { name: 'Accept the failure' })).toBeVisible();
  await save(phone, 'phone');

  await gm.send({ type: 'duel.cancel' });
  await press(player, 'Sheet of Blaze Wokman');
  await player.getByRole('tab', { name: 'Deck' }).click();
  await expect(player.getByRole('dialog')).toContainText('Stinky Tofu Sentinel');
  await save(player, 'deck');
});

test('Shadows & Friendship, watched in Chinese', async ({ shadowsTable: table, visit }) => {
  const ace = await take(table, table.ann, 'zh-TW', 0);
  const silver = await take(table, table.bob, 'zh-TW', 1);
  await table.gm.send({ type: 'settings.change', settings: { lifeFollows: true } });
  await table.gm.send({ type: 'room.rename', title: '午夜聯賽' });
  await table.gm.send({
    type: 'duel.start',
    duelists: [ace.characterId, silver.characterId],
    stakes: { win: '銀恨得承認我們是朋友。', lose: '王牌的牌組永遠沉入幽暗。' },
  });
  await ace.roll([5, 6, 1], 'friendship');
  await silver.roll([1, 2], 'shadows');
  await ace.roll([6, 1, 1], 'friendship', { narration: '大家，把力量借給我！' });
  await silver.roll([1, 3], 'shadows', { narration: '這副牌組的每一張卡，都是為了打倒你。' });
  await ace.roll([2, 5, 6], 'friendship', {
    card: '羈絆之龍',
    narration: '可是你記得我的每一張卡，這不就是友情嗎！',
  });

  await Promise.all([visit(table.ann.link), visit(table.bob.link)]);
  const spectator = await visit(table.watchLink, CHINESE);
  await expect(stage(spectator)).toContainText('%');
  await expect(stage(spectator)).not.toContainText(m.stage_away({}, { locale: 'zh-TW' }));
  await save(spectator, 'watch');
});

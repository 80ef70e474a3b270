import {
  CHINESE,
  expect,
  expectBoxes,
  log,
  move,
  press,
  type Reader,
  reader,
  stage,
  type Table,
  test,
} from './support';

/** The GM and Ann read English, and Bob reads Chinese. */
const gather = (table: Table, visit): Promise<Reader[]> =>
  Promise.all([
    reader(visit(table.gm.link)),
    reader(visit(table.ann.link)),
    reader(visit(table.bob.link, CHINESE), 'zh-TW'),
  ]);

/** Waits for the button before it sets the dice, so that an earlier roll cannot take them. */
const rollerAt =
  (table: Table) =>
  async (player: Reader, name: RegExp, ...faces: number[]): Promise<void> => {
    const button = move(player.page).getByRole('button', { name });
    await button.waitFor();
    await table.dice(...faces);
    await button.click();
  };

async function openConflict(gm: Reader, who: string, win: string): Promise<void> {
  await gm.press('gm_open_conflict');
  await gm.dialog.getByRole('combobox').selectOption({ label: who });
  await gm.field('gm_conflict_win').fill(win);
  await gm.field('gm_conflict_lose').fill('Everyone finds out');
  await gm.confirm('gm_conflict_action');
}

async function askToEndEpisode(gm: Reader): Promise<void> {
  await gm.press('gm_scene');
  await gm.page.getByRole('menuitem', { name: 'End the episode' }).click();
}

test("an episode of Children's Card Games, from character creation to its end, in two languages @journey", async ({
  table,
  visit,
}) => {
  const [gm, ann, bob] = await gather(table, visit);
  const roll = rollerAt(table);

  await test.step('Ann makes a character and a card, and Bob takes a ready-made one', async () => {
    await ann.fromCast('cast_new');
    await ann.tab('sheets_make_own');
    await ann.field('sheets_name').fill('Vesper');
    await ann.field('term_shtick').fill('Transfer student');
    await ann.field('term_deck_theme').fill('Clockwork birds');
    await ann.choose('3');
    for (const stat of ['Card Games', 'Bullshit', 'Friendship'])
      await ann.field('sheets_specialty_of', { stat }).fill('Timing');
    await ann.confirm('sheets_create');
    await ann.press('cast_build_deck');
    await ann.press('decks_roll', { number: 3 });
    await ann.press('decks_write');
    await ann.field('decks_card_name').fill('Brass Heron');
    await ann.confirm('decks_add');
    await ann.confirm('common_close');

    await bob.fromCast('cast_new');
    await bob.press('sheets_take', { name: '將軍阿嬤' });
    await gm.inCast('將軍阿嬤', (entry) => expect(entry).toContainText('Bob'));
  });

  await test.step('C10: Bob loses a conflict after a reroll, and is hurt', async () => {
    await openConflict(gm, '將軍阿嬤', 'She finds the hall');
    await expect(stage(bob.page)).toContainText('She finds the hall');
    await roll(bob, /擲友情/, 2);
    await roll(bob, /重擲.*%/, 1);
    await move(bob.page)
      .getByRole('textbox', { name: bob.say('stage_injury_note') })
      .fill('閃到腰');
    await bob.press('stage_accept');
    await expect(log(ann.page)).toContainText('將軍阿嬤 loses the conflict.');
    await ann.inCast('將軍阿嬤', (entry) => expect(entry).toContainText('minor'));
    await bob.inCast('將軍阿嬤', (entry) => expect(entry).toContainText('剩餘重擲格：4'));
  });

  await test.step('Ann wins a duel with the card that she wrote', async () => {
    await gm.press('gm_start_duel');
    await gm.field('gm_if_wins', { name: 'Vesper' }).fill('She joins the club');
    await gm.field('gm_if_wins', { name: '將軍阿嬤' }).fill('Everyone wears a cardigan');
    await gm.choose('3');
    await gm.confirm('gm_duel_action');
    await expectBoxes(ann.page, { Vesper: 0 });
    await roll(ann, /Roll Card Games/, 10);
    await expect(move(ann.page)).toContainText('Waiting for');
    await roll(bob, /擲牌技/, 6);
    await expectBoxes(ann.page, { Vesper: 1 });
    await ann.press('box_play_card', { name: 'Brass Heron' });
    for (const turn of [1, 2]) {
      await roll(ann, /Roll Card Games/, 9);
      await expectBoxes(bob.page, { Vesper: turn + 1 });
      await roll(bob, /擲唬爛/, 1);
      await expectBoxes(ann.page, { 將軍阿嬤: turn });
    }
    await expect(stage(bob.page)).toContainText('Brass Heron');
    await roll(ann, /Final roll: Card Games/, 8);
    await expect(log(ann.page)).toContainText('Victory! Vesper defeats 將軍阿嬤.');
    await expect(log(bob.page)).toContainText('勝利！Vesper擊敗了將軍阿嬤。');
  });

  await test.step('C8, C11: the end of the episode heals Bob and gives his box back', async () => {
    await askToEndEpisode(gm);
    await expect(gm.dialog).toContainText('Heals: minor physical injury');
    await expect(gm.dialog).toContainText('Gets back: Character Shtick');
    await gm.confirm('gm_end_episode');
    await expect(log(ann.page)).toContainText('End of Episode 1.');
    await expect(log(bob.page)).toContainText(/第 1 集\s?結束/);
    await bob.inCast('將軍阿嬤', (entry) => expect(entry).toContainText('剩餘重擲格：5'));
    await bob.inCast('將軍阿嬤', (entry) => expect(entry).not.toContainText('輕傷'));
  });
});

test('an episode of Shadows & Friendship, from character creation to its end, in two languages @journey', async ({
  shadowsTable: table,
  visit,
}) => {
  const [gm, ann, bob] = await gather(table, visit);
  const roll = rollerAt(table);

  await test.step('S6: Ann takes the Protagonist, and Bob makes a claimant with "surprise me"', async () => {
    await ann.fromCast('cast_new');
    await ann.press('sheets_take', { name: 'Ace Zenith' });
    await bob.inCast('Ace Zenith', (entry) => expect(entry).toContainText(/主角.*劇情保護/));

    await bob.fromCast('cast_new');
    await bob.tab('sheets_make_own');
    await bob.field('sheets_name').fill('𠮷田');
    await bob.press('sheets_surprise');
    await expect(bob.field('sheets_outfit')).toHaveValue(/\p{Script=Han}/u);
    await expect(bob.field('sheets_name')).toHaveValue('𠮷田');
    await bob.choose('4');
    await bob.choose('被劇情保護的主角');
    await expect(bob.dialog).toContainText('現任主角是Ace Zenith');
    await bob.confirm('sheets_create');
    await ann.inCast('𠮷田', (entry) => expect(entry).toContainText('Claimant'));
  });

  await test.step('S8: Ann rolls the plot, and answers with Bob’s character', async () => {
    await table.dice(2, 4);
    await ann.press('plot_title');
    await ann.press('plot_roll');
    await ann.choose('Who sees a chance to profit?');
    await press(ann.dialog, '𠮷田');
    await ann.press('plot_add_answer');
    await expect(log(bob.page)).toContainText(/戴面具的挑戰者.*誰覺得有機可乘？/s);
    await ann.confirm('common_close');
  });

  await test.step('S3: Bob wins a conflict on a match, and earns plot armor', async () => {
    await openConflict(gm, '𠮷田', 'The stolen deck is his');
    await expect(stage(bob.page)).toContainText('The stolen deck is his');
    await roll(bob, /擲幽暗/, 4, 6);
    await expect(log(ann.page)).toContainText('𠮷田 wins the conflict.');
    await ann.inCast('𠮷田', (entry) => expect(entry).toContainText('Plot armor'));
  });

  await test.step('S7: Bob wins the title duel, and Ann becomes a villain', async () => {
    await gm.press('gm_claim_duel');
    await gm.choose('3');
    await gm.confirm('gm_duel_action');
    await expectBoxes(bob.page, { 𠮷田: 0 });
    await roll(bob, /擲幽暗/, 1, 2, 3);
    await ann.inCast('𠮷田', (entry) => expect(entry).not.toContainText('Plot armor'));
    await roll(ann, /Roll Friendship/, 1, 1);
    await expectBoxes(bob.page, { 𠮷田: 1 });
    for (const turn of [1, 2]) {
      await roll(bob, /擲幽暗/, 1, 2);
      await expectBoxes(ann.page, { 𠮷田: turn + 1 });
      await roll(ann, /Roll Friendship/, 5, 6);
      await expectBoxes(bob.page, { 'Ace Zenith': turn });
    }
    await roll(bob, /最終擲骰：幽暗/, 2, 3);
    await ann.inCast('𠮷田', (entry) => expect(entry).toContainText('Protagonist'));
    await expect(log(ann.page)).toContainText('Ace Zenith becomes a Plot-Armored Villain');
    await ann.inCast('Ace Zenith', (entry) => expect(entry).not.toContainText('Protagonist'));
  });

  await test.step('S1: a new outfit is announced, and the episode ends', async () => {
    await ann.openSheet('Ace Zenith');
    await ann.press('sheets_edit');
    await ann.field('sheets_outfit').fill('The same jacket, but black');
    await ann.press('common_save');
    await expect(log(bob.page)).toContainText(bob.say('log_outfit_changed', { name: 'Ace Zenith' }));
    await ann.confirm('common_close');
    await askToEndEpisode(gm);
    await gm.confirm('gm_end_episode');
    await expect(log(ann.page)).toContainText('End of Episode 1.');
    await expect(log(bob.page)).toContainText(/第 1 集\s?結束/);
  });
});

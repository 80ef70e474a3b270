import {
  CHINESE,
  expect,
  expectAccessible,
  expectBoxes,
  expectNoSidewaysScroll,
  expectNothingScrolls,
  log,
  move,
  peekAtLog,
  PHONE,
  press,
  stage,
  test,
} from './support';

async function start(visit, site, game, faces, options = {}) {
  const page = await visit('/', options);
  await press(page, game);
  await page.waitForURL(/\/r\//);
  await site.script(/\/r\/(\w+)/.exec(page.url())[1], faces);
  return { page, hint: move(page).getByRole('note') };
}

test('a newcomer rolls on the second click, is taught the card game to its end, and gets a rematch', async ({
  visit,
  site,
}) => {
  const { page, hint } = await start(visit, site, /^Practice: Children/, [1, 10, 9, 10, 1, 10, 10, 1, 10]);
  await expect(hint).toContainText('succeeds above your number, 3');
  // This fails if anything covers the hint.
  await hint.hover();
  await press(move(page), 'Roll Card Games');
  await expect(hint).toContainText('A failure is not final yet');
  await expect(stage(page)).toContainText('Win chance, if this failure stands');
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: /New character|X-card|Invite/ })).toHaveCount(0);

  await press(move(page), 'Reroll 1 of 3');
  await expect(hint).toContainText('Fill all 3 boxes');
  await press(move(page), 'Roll Card Games');
  await expect(hint).toContainText('has a card face down');
  await press(move(page), 'Roll Card Games');
  await expect(log(page)).toContainText('Golden Parachute');
  await expect(move(page).getByRole('heading')).toContainText('A Trap!');
  await press(move(page), 'Roll Card Games');
  await expect(hint).toContainText('Your track is full');
  await expectBoxes(page, { 'Blaze Wokman': 3, 'Sterling Goldwater IV': 2 });
  await expect(move(page).getByRole('heading')).toContainText('Finish it!');
  await expect(stage(page)).toContainText('Next: Turn 5');
  await expectNothingScrolls(page);
  await press(move(page), 'Final roll: Card Games');

  await expect(move(page)).toContainText('You win');
  await expect(stage(page)).toContainText('The noodle stall is saved');
  await expectAccessible(page);
  await press(move(page), 'Rematch');
  await expect(hint).toContainText('You are Blaze Wokman');
  await expectBoxes(page, { 'Blaze Wokman': 0 });
});

test('Shadows & Friendship is practised in Chinese on a phone, and leads to a real table and the ladder', async ({
  visit,
  site,
}) => {
  const faces = [5, 1, 6, 6, 6, 1, 1, 1, 1, 1, 6, 6, 6];
  const { page, hint } = await start(visit, site, /^練習：幽闇/, faces, { ...PHONE, ...CHINESE });
  await press(move(page), '擲幽暗');
  await expect(hint).toContainText('你得到了劇情保護');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await press(move(page), '擲幽暗');
  await expect(hint).toContainText('你的優勢格滿了');
  await press(move(page), /最終擲骰.*幽暗/);
  await expect(move(page)).toContainText('你輸了');
  await peekAtLog(page);
  await expect(log(page)).toContainText(/不必獻花|我真是太精彩了/);
  await expectAccessible(page);
  await move(page).getByRole('link', { name: '開一張真正的牌桌' }).click();
  await expect(page.locator('#new-table')).toBeInViewport();

  await page.goBack();
  await press(move(page), '挑戰天梯');
  await expect(move(page).getByRole('button', { name: '選擇人物' })).toBeVisible();
  // The table knows that it is a ladder, so its bare address leads back to one.
  await page.goto(page.url().split(/[?#]/)[0]);
  await press(move(page), '選擇人物');
  await press(page, /銀恨二郎/);
  await expect(move(page)).toContainText('第 1 關（共 6 關）');
  await expectAccessible(page);
  await press(move(page), '迎戰賴床法老二世');
  await peekAtLog(page);
  await expect(log(page)).toContainText('是誰吵醒朕');
});

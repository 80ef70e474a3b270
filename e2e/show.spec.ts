import {
  CHINESE,
  expect,
  expectAccessible,
  expectBoxes,
  expectNoSidewaysScroll,
  log,
  fromTableMenu,
  PHONE,
  press,
  stage,
  test,
} from './support';

const TRAP = { name: 'Pitfall', kind: 'trap', trigger: 'An attack' };
const chance = (page) => stage(page).getByRole('img', { name: /^(Win chance|勝率)/ });
const roll = (seat, characterId, more = {}) =>
  seat.send({ type: 'roll.make', characterId, stat: 'cardGames', ...more });

/** Rook takes the opening and slips on turn 1. Vesper, with a Trap that she never flips, wins when he concedes. */
async function playDuel(table) {
  const { vesper, rook } = await table.duel({ cards: [TRAP] });
  const { seq } = (await table.view()).duel;
  await table.dice(6, 9, 1, 1, 8);
  await roll(table.ann, vesper);
  await roll(table.bob, rook);
  await roll(table.bob, rook);
  await table.bob.send({ type: 'roll.accept', characterId: rook });
  await table.ann.send({ type: 'trap.set', characterId: vesper, cardId: `${vesper}.1` });
  await roll(table.ann, vesper, { narration: 'A false start' });
  await table.gm.send({ type: 'action.undo' });
  await roll(table.ann, vesper, { narration: 'Behold my birds' });
  await table.bob.send({ type: 'duel.concede', characterId: rook });
  return { replay: `/r/${table.roomId}/replay/${seq}` };
}

test('the win chance waits for the die, shows a latecomer its swings, and can be hidden', async ({
  visit,
  table,
}) => {
  const { vesper, rook } = await table.duel();
  await table.dice(6, 9, 10);
  await roll(table.ann, vesper);
  await roll(table.bob, rook);
  const page = await visit(table.watchLink, { reducedMotion: 'no-preference' });
  const before = await chance(page).getAttribute('aria-label');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(10_000);
  await roll(table.bob, rook);
  await expect(stage(page)).toContainText('Rolling…');
  expect(await chance(page).getAttribute('aria-label')).toBe(before);
  await page.clock.resume();
  await expect(chance(page)).not.toHaveAttribute('aria-label', before);

  await press(stage(page), 'How the win chance has swung');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Turning point · Opening: Rook went from 45% to 74%');
  await expect(dialog).toContainText('It counts reroll boxes');
  await dialog.getByText('The figures').click();
  await expect(dialog.getByRole('rowheader')).toHaveText(['Start', 'Opening', 'Turn 1']);
  await table.gm.send({ type: 'settings.change', settings: { winChance: false } });
  await expect(dialog).toHaveCount(0);
  await expect(chance(page)).toHaveCount(0);
});

test('the GM sees how long a duel will take, and a reaction reaches the stream overlay', async ({
  visit,
  table,
}) => {
  const duelists = [
    await table.character(table.ann, { name: 'Vesper' }),
    await table.character(table.bob, { name: 'Rook' }),
  ];
  const gm = await visit(table.gm.link);
  await gm.getByRole('button', { name: 'Start a duel' }).first().click();
  await expect(gm.getByRole('dialog')).toContainText('Expect about 15 turns');
  await gm.keyboard.press('Escape');
  await fromTableMenu(gm, 'Invite');
  const link = await gm.getByLabel('Stream overlay', { exact: true }).inputValue();
  expect(link).toContain(`/overlay?lang=en#key=${table.watchKey}`);

  const overlay = await visit(link.replace('lang=en', 'lang=zh-TW'), {
    viewport: { width: 1920, height: 1080 },
  });
  await table.gm.send({
    type: 'duel.start',
    duelists,
    stakes: { win: 'The gate opens', lose: 'It stays shut' },
  });
  await expectBoxes(overlay, { Vesper: 0, Rook: 0 });
  await expect(stage(overlay)).toContainText('The gate opens');
  await expect(overlay.locator('html')).toHaveAttribute('lang', 'zh-TW');
  for (const ground of ['html', 'body', 'main', 'main section'])
    await expect(overlay.locator(ground)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(overlay.locator('a, button, input')).toHaveCount(0);
  await expectAccessible(overlay);

  const watcher = await visit(table.watchLink);
  await overlay.evaluate(() => void (window.setTimeout = (() => 0) as any));
  await press(watcher, 'Fire');
  await expect(overlay.locator('.crowd .fire')).toBeVisible();
  await table.gm.send({ type: 'settings.change', settings: { reactions: false } });
  await expect(watcher.getByRole('group', { name: 'React' })).toHaveCount(0);

  await overlay.goto(link);
  await expect(stage(overlay)).toContainText('If Vesper wins');
  await expectAccessible(overlay);

  await overlay.goto('about:blank');
  await overlay.goto(link.replace(table.watchKey, table.gm.token));
  await expect(overlay.getByText('would put secrets on the air')).toBeVisible();
});

test('a replay steps, scrubs and plays, and shows each viewer only what is theirs', async ({
  visit,
  table,
}) => {
  const { replay } = await playDuel(table);
  const gm = await visit(table.gm.link);
  await fromTableMenu(gm, 'The story so far');
  await expect(gm.getByRole('row', { name: /Vesper/ }).getByRole('cell')).toHaveText(['1', '0', '0']);
  await gm.getByRole('link', { name: 'Replay: Vesper vs Rook' }).click();
  await gm.getByRole('slider').press('End');
  await press(gm, 'Step back');
  await press(stage(gm), 'See the whole field');
  await expect(gm.getByRole('dialog')).toContainText('Pitfall');

  const bob = await visit(table.bob.link);
  await stage(bob).getByRole('link', { name: 'Replay' }).click();
  await press(bob, 'Share this replay');
  const shared = await bob.getByLabel('Link to this replay').inputValue();
  expect(shared).toContain(`${new URL(replay, bob.url())}?openExternalBrowser=1#key=duel`);
  await bob.goto(new URL(`${replay}0`, bob.url()).href);
  await expect(bob.getByText('no such duel')).toBeVisible();

  await table.gm.send({ type: 'scene.end' });
  const page = await visit(shared);
  await expectBoxes(page, { Vesper: 0, Rook: 0 });
  await expect(page.getByRole('link', { name: /table|dice/i })).toHaveCount(0);
  const place = () => page.getByRole('button', { name: 'Step forward' }).boundingBox();
  const before = await place();
  await press(page, 'Step forward');
  await press(page, 'Step forward');
  await expectBoxes(page, { Rook: 1 });
  await press(page, 'Step back');
  await expectBoxes(page, { Rook: 0 });
  await page.getByLabel('Speed').selectOption('4×');
  await press(page, /^Play$/);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await expectBoxes(page, { Vesper: 1, Rook: 0 });
  await expect(log(page)).toContainText('Behold my birds');
  expect(await place()).toEqual(before);
  await press(page, 'Step back');
  await expect(stage(page)).toContainText('Turn 3');
  await press(stage(page), 'See the whole field');
  await expect(page.getByRole('dialog')).toContainText('Face-down card');
  await expect(page.locator('body')).not.toContainText(/Pitfall|A false start/);
});

test('a recap opens the next episode until it is dismissed, and can be read again', async ({
  visit,
  table,
}) => {
  await playDuel(table);
  const page = await visit(table.bob.link);
  await expect(stage(page)).toBeVisible();
  await table.gm.send({ type: 'episode.end' });
  await table.gm.send({ type: 'stage.show', showing: 'scene' });
  const recap = page.getByRole('region', { name: 'Previously on…' });
  await expect(recap).toContainText('Rook hands over the key');
  await press(recap, 'On with the show');
  await page.reload();
  await fromTableMenu(page, 'The story so far');
  await page.getByRole('tab', { name: 'Previously on…' }).click();
  await expect(page.getByRole('dialog')).toContainText('Rook hands over the key');
  await expect(page.getByText('Previously on Midnight League')).toHaveCount(0);
});

test('the dice page recomputes a finished episode over plain http, and names a die that was set', async ({
  visit,
  shadowsTable: table,
}) => {
  const characterId = await table.character(table.ann, { name: 'Vesper' });
  const rollShadows = () => roll(table.ann, characterId, { stat: 'shadows' });
  await rollShadows();
  await rollShadows();
  await table.gm.send({ type: 'episode.end' });
  await rollShadows();
  const page = await visit(table.watchLink.replace('127.0.0.1', 'table.test'));
  await press(page, 'The story so far');
  await page.getByRole('link', { name: 'Check the dice' }).click();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('Rolls recomputed: 2. All of them match.')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Episode 2' })).toContainText(
    'Not checkable yet',
  );
  await expect(page.getByRole('img', { name: /^Face \d/ })).toHaveCount(6);

  await table.dice(6, 6, 6);
  await rollShadows();
  await table.gm.send({ type: 'episode.end' });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/Roll 2 \(event \d+\) was altered: the log has 6, 6/);
});

for (const [language, options, words] of [
  [
    'English',
    {},
    { swings: 'has swung', history: 'The story so far', recap: 'Previously on…', dice: 'Check the dice' },
  ],
  [
    'Chinese on a phone',
    { ...CHINESE, ...PHONE },
    { swings: '勝率走勢', history: '故事回顧', recap: '前情提要', dice: '驗證骰子' },
  ],
] as const)
  test(`the show's pages and dialogs are accessible in ${language}`, async ({ visit, table }) => {
    const { replay } = await playDuel(table);
    const page = await visit(table.watchLink, options);
    const check = async (ready) => {
      await expect(ready).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    await press(page, words.swings);
    await check(page.getByRole('figure'));
    await page.keyboard.press('Escape');
    await table.gm.send({ type: 'episode.end' });
    await table.gm.send({ type: 'stage.show', showing: 'scene' });
    await check(page.getByRole('region', { name: words.recap }));
    await press(page, words.history);
    await check(page.getByRole('table'));
    await page.getByRole('tab', { name: words.recap }).click();
    await check(page.getByRole('dialog').getByRole('listitem'));
    await page.getByRole('link', { name: words.dice }).click();
    await page.locator('summary').last().click();
    await check(page.locator('code').first());
    await page.goto(new URL(`${replay}#key=${table.watchKey}`, page.url()).href);
    await page.getByRole('slider').press('End');
    await check(page.getByRole('textbox'));
  });

import type { Page } from '@playwright/test';
import {
  chatBox,
  CHINESE,
  dialog,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectNothingScrolls,
  log,
  move,
  PHONE,
  press,
  say,
  stage,
  talkTo,
  test,
  type Table,
} from './support';

const cards = [
  { name: 'Tin Heron', kind: 'creature', text: 'Stands very still.' },
  { name: 'Second Wind', kind: 'spell' },
  { name: 'Small Print', kind: 'trap', trigger: 'A Creature attacks' },
];
const stakes = { win: 'The gates open', lose: 'The gates stay shut' };
const KEYBOARD_UP = { ...PHONE, viewport: { width: 360, height: 740 - 320 } };

/** The names of whatever can be pressed or typed in on screen. */
const controlsInView = (page: Page): Promise<string[]> =>
  page.locator('a[href], button, input, select, textarea, summary, [role=button]').evaluateAll((all) =>
    all
      .filter((control) => {
        const { top, bottom, width } = control.getBoundingClientRect();
        return (
          control.checkVisibility({ visibilityProperty: true }) &&
          width > 1 &&
          bottom > 0 &&
          top < innerHeight
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent.trim()),
  );

async function expectControls(page: Page, most: number): Promise<void> {
  await page.waitForLoadState('networkidle');
  const controls = await controlsInView(page);
  expect(controls.length, controls.join(' | ')).toBeLessThanOrEqual(most);
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await expectNothingScrolls(page);
}

async function takeOpening(table: Table, first: string, second: string, faces = [9, 8], stat = 'cardGames') {
  await table.gm.send({ type: 'duel.start', duelists: [first, second], stakes });
  await table.dice(...faces);
  for (const characterId of [first, second]) await table.gm.send({ type: 'roll.make', characterId, stat });
}

test('a table of four players and a GM has one text box each, and few controls in view', async ({
  table,
  visit,
}) => {
  const vesper = await table.character(table.ann, { name: 'Vesper' }, { cards });
  await table.character(table.bob, { name: 'Rook' });
  for (const name of ['Cy', 'Di']) await table.character(await table.join(name), { name });
  const moth = await table.character(table.gm, { name: 'Moth' }, { cards, lines: { move: ['Flutter.'] } });
  for (const title of ['The gates', 'The roof', 'The vault'])
    await table.gm.send({ type: 'prep.add', plan: { kind: 'scene', title } } as never);
  await table.gm.send({ type: 'chat.send', as: moth, text: 'Nobody passes.' });
  const [gm, ann] = [await visit(table.gm.link), await visit(table.ann.link)];
  await expect(gm.getByRole('button', { name: 'Go: The gates' })).toBeVisible();
  await expect(ann.getByRole('button', { name: 'Roll a stat' })).toBeVisible();
  await expectControls(ann, 18);
  await expectControls(gm, 28);

  await takeOpening(table, vesper, moth);
  await expect(ann.getByRole('button', { name: 'Play Tin Heron' })).toBeVisible();
  await expect(gm.getByRole('button', { name: 'Act for Vesper' })).toBeVisible();
  await expectControls(ann, 24);
  await expectControls(gm, 30);

  await table.dice(9);
  await press(ann, 'Roll Card Games');
  await expect(gm.getByRole('button', { name: 'Play Tin Heron' })).toBeVisible();
  await expectControls(gm, 30);

  await table.gm.send({ type: 'duel.cancel' });
  await table.gm.send({ type: 'evening.plan', startsAt: Date.UTC(2099, 0) });
  await table.gm.send({ type: 'episode.end', teaser: 'More cards' });
  for (const page of [ann, gm]) await expect(stage(page)).toContainText('More cards');
  await expectControls(ann, 18);
  await expectControls(gm, 28);
});

test('inventing a card and playing it takes one tap, its name and the roll button', async ({
  table,
  shadowsTable,
  visit,
}) => {
  for (const [each, opening, stat, roll, faces] of [
    [table, [9, 8], 'cardGames', 'Roll Bullshit', [1]],
    [shadowsTable, [6, 6, 1, 1], 'friendship', 'Roll Shadows', [1, 1]],
  ] as const) {
    const [vesper, rook] = [
      await each.character(each.ann, {}),
      await each.character(each.bob, { name: 'Rook' }),
    ];
    await takeOpening(each, vesper, rook, [...opening], stat);
    await each.dice(...faces);
    const ann = await visit(each.ann.link, PHONE);
    await ann.getByRole('button', { name: 'Make one up' }).tap();
    await expect(ann.getByLabel('Name of the new card')).toBeFocused();
    await ann.keyboard.type('Kraken of Mild Regret');
    await expectAccessible(ann);
    await ann.getByRole('button', { name: roll }).tap();
    await expect(stage(ann)).toContainText('Kraken of Mild Regret');
    await expect(move(ann)).toContainText('Waiting for Rook');
  }
});

test("with a phone's keyboard up, the dialogue and the box are on screen together", async ({
  table,
  visit,
}) => {
  const vesper = await table.character(table.ann, { name: 'Vesper' }, { cards });
  const moth = await table.character(table.gm, { name: 'Moth' });
  const pages = [await visit(table.ann.link, KEYBOARD_UP), await visit(table.gm.link, KEYBOARD_UP)];
  async function expectBoth(text: string) {
    await table.gm.send({ type: 'chat.send', as: moth, text });
    for (const page of pages) {
      await chatBox(page).focus();
      await expect(
        stage(page).getByRole('group', { name: 'Dialogue' }).getByText(text).first(),
      ).toBeInViewport({ ratio: 0.99 });
      await expect(chatBox(page)).toBeInViewport({ ratio: 0.99 });
      await expectNoSidewaysScroll(page);
    }
  }
  await expectBoth('Nobody passes.');
  await takeOpening(table, vesper, moth);
  await expectBoth('Your move, child.');
  await expect(pages[0].getByRole('button', { name: 'Roll Card Games' })).toBeInViewport({ ratio: 0.99 });
  await table.dice(1);
  await press(pages[0], 'Roll Card Games');
  await expect(pages[0].getByRole('button', { name: 'Reroll 1' })).toBeVisible();
  await expectBoth('Oh dear.');
});

test('on a phone the log counts what only it shows, and slides over the stage but not the box', async ({
  table,
  visit,
}) => {
  await table.character(table.ann, { name: 'Vesper' });
  const ann = await visit(table.ann.link, PHONE);
  await say(ann, 'Here I am.');
  await expect(log(ann)).toHaveCount(0);
  await table.bob.send({ type: 'chat.send', text: 'Psst', to: [table.ann.seatId] });
  await press(ann, 'Log, 1 new');
  await expect(log(ann).getByText('Psst')).toBeInViewport();
  await expectAccessible(ann);
  await press(ann, /^Log$/);
  await expect(log(ann)).toBeHidden();
  await talkTo(ann, 'Whisper to Bob');
  await say(ann, 'What?');
  await expect(log(ann).getByText('What?')).toBeInViewport();
  await chatBox(ann).tap();
});

test('any card of a deck of thirty is two taps away on a phone', async ({ table, visit }) => {
  const deck = Array.from({ length: 30 }, (_, index) => ({ name: `麻雀 ${index + 1} 號`, kind: 'creature' }));
  await table.firstTurn({ cards: deck });
  const ann = await visit(table.ann.link, { ...PHONE, ...CHINESE });
  await expect(ann.getByRole('button', { name: '現編一張' })).toBeInViewport({ ratio: 0.99 });
  await expectNoSidewaysScroll(ann);
  await press(ann, '全部 30 張');
  await expect(dialog(ann).getByRole('button', { name: /^打出/ })).toHaveCount(30);
  await expectAccessible(ann);
  await press(dialog(ann), '麻雀 30 號');
  await expect(move(ann).getByRole('button', { name: '麻雀 30 號', pressed: true })).toBeInViewport({
    ratio: 0.9,
  });
  await table.dice(9);
  await press(ann, '擲牌技');
  await expect(stage(ann)).toContainText('麻雀 30 號');
});

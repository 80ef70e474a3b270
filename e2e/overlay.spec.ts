import { readdirSync, readFileSync } from 'node:fs';
import { expect, expectBoxes, stage, test } from './support';
import { overlayLink, paintedShare, STREAM } from './support/stream';

const STAKES = { win: 'The gate opens', lose: 'It stays shut' };

test('an overlay follows the duel in its link, and sounds only when asked', async ({ visit, table }) => {
  await table.duel();
  const duelists = [
    await table.character(table.gm, { name: 'Moth' }),
    await table.character(table.gm, { name: 'Wren' }),
  ];
  const duelId = await table.gm.send({ type: 'duel.start', duelists, stakes: STAKES, alongside: true });
  const silent = await visit(overlayLink(table));
  const loud = await visit(overlayLink(table, `show=${duelId}&sound=1`));
  await expectBoxes(silent, { Vesper: 0 });
  await expectBoxes(loud, { Moth: 0 });
  for (const page of [silent, loud])
    await page.evaluate(() => {
      // A browser source is never clicked.
      Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () =>
        void (document.body.dataset.sounded = '');
    });

  await table.dice(9, 9);
  for (const characterId of [duelists[0], (await table.view()).duel.duelists[0]])
    await table.gm.send({ type: 'roll.make', characterId, stat: 'cardGames' });
  await expect(loud.locator('body')).toHaveAttribute('data-sounded');
  await expect(stage(silent).getByRole('img', { name: 'd10: 9' }).first()).toBeVisible();
  await expect(silent.locator('body')).not.toHaveAttribute('data-sounded');
});

test('an overlay stays clear when its code fails to load, and when its link is replaced', async ({
  visit,
  table,
}) => {
  await table.duel();
  const page = await visit('/', STREAM);
  await page.clock.install();
  await page.route('**/nodes/*.js', (route) =>
    /\/[01]\./.test(route.request().url()) ? route.continue() : route.abort(),
  );
  await page.goto(overlayLink(table, 'layout=full'));
  await expect(page.locator('h1')).toBeAttached();
  expect(await paintedShare(page)).toBe(0);
  await page.unrouteAll();
  await page.clock.fastForward(5000);
  await expectBoxes(page, { Vesper: 0 });

  await table.gm.send({ type: 'key.replace', key: 'watch' });
  await expect(stage(page)).toHaveCount(0);
  expect(await paintedShare(page)).toBe(0);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('has been replaced');
  expect(await paintedShare(page)).toBeLessThan(0.03);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the overlay plays without the built-ins that Chromium 103 lacks', async ({ visit, table }) => {
  const { vesper } = await table.firstTurn();
  const page = await visit('/');
  await page.addInitScript(() => {
    const lacking = [
      [Array.prototype, 'toReversed toSorted toSpliced with'],
      [Array, 'fromAsync'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [Promise, 'withResolvers try'],
      [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
      [String.prototype, 'isWellFormed toWellFormed'],
      [Iterator.prototype, 'map filter find some every flatMap take drop toArray reduce forEach'],
      [URL, 'canParse parse'],
      [AbortSignal, 'any'],
    ] as const;
    for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
  });
  await page.goto(overlayLink(table));
  await table.dice(9);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
  await expectBoxes(page, { Vesper: 2, Rook: 0 });
  expect(await page.evaluate(() => [1, 2].toReversed())).toEqual([2, 1]);
});

test('the built styles have no nesting, and a stand-in for each mixed colour', () => {
  const folder = 'apps/web/build/_app/immutable/assets';
  const sheets = readdirSync(folder).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join('');
  expect(css).not.toMatch(/[{;}]\s*&|@media[^{]*[<>]/);
  expect(css).toMatch(
    /@supports not \(color:color-mix\([^{]*\{\.badge\{border:1px solid (#0000|transparent)/,
  );
});

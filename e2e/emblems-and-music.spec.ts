import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { choose, expect, expectAccessible, move, press, stage, test } from './support';

const sound = (name: string) => ({
  name,
  mimeType: 'audio/mpeg',
  buffer: readFileSync(new URL(`../apps/server/test/sounds/${name}`, import.meta.url)),
});

test('a made-up card gets its emblem as it is named, and another is picked by keyboard on a phone', async ({
  visit,
  shadowsTable: table,
}) => {
  const { vesper, rook } = await table.duel();
  await table.dice(1, 1, 6, 6, 1, 1);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'shadows' });
  await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'shadows' });
  const [ann, watcher] = [await visit(table.ann.link), await visit(table.watchLink)];
  await ann.setViewportSize({ width: 360, height: 740 });

  await move(ann).locator('button.blank').click();
  await ann.keyboard.insertText('毛線狼');
  await expect(move(ann).locator('[data-emblem=wolf-head]').first()).toBeVisible();
  await press(ann, 'Change the emblem');
  await ann.getByRole('searchbox').fill('毛線');
  await expect(ann.getByRole('toolbar').getByRole('button')).toHaveCount(2);
  await expectAccessible(ann);
  for (const key of ['Tab', 'ArrowRight', 'Enter']) await ann.keyboard.press(key);
  await move(ann)
    .getByRole('button', { name: /Shadows/ })
    .click();

  const art = stage(watcher).locator('[data-emblem=wool] img').first();
  await expect.poll(() => art.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  const fetched = await watcher.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect([...new Set(fetched.flatMap((url) => url.match(/\/emblems\/.*/) ?? []))]).toEqual([
    '/emblems/wool.svg',
  ]);
});

/** Gives a way to ask which tracks a page is looping. Its audio elements are not in the document. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(() => {
    const heard = ((window as any).heard = new Set());
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      heard.add(this);
      return play.call(this);
    };
  });
  return () =>
    page.evaluate(() =>
      [...(window as any).heard]
        .filter((audio) => !audio.paused && audio.loop && audio.played.length > 0)
        .map(({ src }) => src.split('/').at(-1)),
    );
}

test("the GM's music loops for those who have sound on and on the overlay, and gives way to a duel's", async ({
  visit,
  table,
}) => {
  await table.character(table.ann, { name: 'Vesper' });
  await table.character(table.bob, { name: 'Rook' });
  const [gm, ann] = [await visit(table.gm.link), await visit(table.ann.link)];
  const overlay = await visit(table.watchLink.replace(/watch[^#]*/, 'overlay?sound=1'));
  const [atGm, atAnn, onAir] = [await listen(gm), await listen(ann), await listen(overlay)];
  await press(ann, 'Table menu');
  await ann.getByRole('menuitemcheckbox', { name: 'Sound' }).click();
  await ann.keyboard.press('Escape');
  // OBS plays without a click, and this browser does not.
  await overlay.mouse.click(1, 1);

  await choose(gm.locator('body'), 'More GM tools', 'Pictures and music');
  await gm
    .locator('input[type=file]')
    .setInputFiles([sound('tone.mp3'), { ...sound('tone.flac'), name: 'battle.flac' }, sound('tone.opus')]);
  await expect(gm.getByRole('dialog')).toContainText('tone.opus: That file is OPUS');
  await press(gm, 'Play tone for the table');
  await expectAccessible(gm);
  const [calm, battle] = Object.values((await table.view()).library)
    .sort((a, b) => a.seq - b.seq)
    .map(({ id }) => id);
  for (const heard of [atAnn, onAir]) await expect.poll(heard).toEqual([calm]);
  await press(gm, 'Close');

  await press(gm, 'Start a duel');
  for (const name of ['Vesper', 'Rook']) await gm.getByLabel(`If ${name} wins`).fill('Glory');
  await gm.getByLabel('Music').selectOption({ label: 'battle' });
  await gm.getByRole('dialog').getByRole('button', { name: 'Duel!' }).click();
  for (const heard of [atAnn, onAir]) await expect.poll(heard).toEqual([battle]);
  expect(await atGm()).toEqual([]);

  await choose(ann.locator('body'), 'Table menu', 'Music volume');
  await ann.getByRole('slider').fill('0.2');
  await ann.reload();
  await choose(ann.locator('body'), 'Table menu', 'Music volume');
  await expect(ann.getByRole('slider')).toHaveValue('0.2');
});

import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectBoxes, move, test } from './support';

const BUDGET = { home: 80_000, watch: 150_000 };

async function gzippedScript(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = [...new Set(loaded)].filter((url) => url.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  const bodies = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test('the home page loads at most 80 kB of gzipped script, and the watch page of either game 150 kB', async ({
  visit,
  table,
  shadowsTable,
}) => {
  const home = await visit('/');
  await expect(home.getByRole('button', { name: 'Open the table' })).toBeVisible();
  expect(await gzippedScript(home)).toBeLessThanOrEqual(BUDGET.home);
  for (const each of [table, shadowsTable]) {
    await each.duel();
    const watch = await visit(each.watchLink);
    await expectBoxes(watch, { Vesper: 0 });
    expect(await gzippedScript(watch)).toBeLessThanOrEqual(BUDGET.watch);
  }
});

test("a player's table opens in at most 60 requests", async ({ visit, table }) => {
  await table.duel();
  const page = await visit(table.ann.link);
  await expect(move(page)).toContainText('Roll Card Games');
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(() => performance.getEntriesByType('resource').length)).toBeLessThanOrEqual(60);
});

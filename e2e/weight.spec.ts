import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectBoxes, test } from './support';

const BUDGET = { home: 80_000, watch: 150_000 };

async function gzippedScript(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = [...new Set(loaded)].filter((url) => url.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  const bodies = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test('the home page loads at most 80 kB of gzipped script, and the watch page 150 kB', async ({
  visit,
  table,
}) => {
  await table.duel();
  const home = await visit('/');
  await expect(home.getByRole('button', { name: 'Open the table' })).toBeVisible();
  const watch = await visit(table.watchLink);
  await expectBoxes(watch, { Vesper: 0 });

  const bytes = { home: await gzippedScript(home), watch: await gzippedScript(watch) };
  console.log('Gzipped script, in bytes:', bytes);
  expect(bytes.home).toBeLessThanOrEqual(BUDGET.home);
  expect(bytes.watch).toBeLessThanOrEqual(BUDGET.watch);
});

import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectBoxes, move, PHONE, test, tools } from './support';

/** Gzipped bytes of script. They are loose, and are there to catch an accident such as zod in a page. */
const BUDGET = { home: 120_000, watch: 280_000, table: 340_000 };

async function scriptsOf(page: Page): Promise<Buffer[]> {
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = [...new Set(loaded)].filter((url) => url.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  return Promise.all(scripts.map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer())));
}

const gzipped = (scripts: Buffer[]) => scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

test('the home page and the watch page of either game stay within their budgets', async ({
  visit,
  table,
  shadowsTable,
}) => {
  const home = await visit('/');
  await expect(home.getByRole('button', { name: 'Open the table' })).toBeVisible();
  expect(gzipped(await scriptsOf(home))).toBeLessThanOrEqual(BUDGET.home);
  for (const each of [table, shadowsTable]) {
    await each.duel();
    const watch = await visit(each.watchLink);
    await expectBoxes(watch, { Vesper: 0 });
    expect(gzipped(await scriptsOf(watch))).toBeLessThanOrEqual(BUDGET.watch);
  }
});

test('a seat and a spectator open a duel with no script but those that their page names', async ({
  visit,
  table,
  shadowsTable,
}) => {
  for (const each of [table, shadowsTable]) {
    await each.duel();
    for (const link of [each.ann.link, each.watchLink]) {
      const page = await visit(link, PHONE);
      await expectBoxes(page, { Vesper: 0 });
      await page.waitForLoadState('networkidle');
      const html = await (await fetch(link)).text();
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      const code = loaded.map((url) => new URL(url).pathname).filter((path) => /\.(js|css)$/.test(path));
      expect(code.length).toBeGreaterThan(5);
      expect(code.filter((path) => !html.includes(path))).toEqual([]);
    }
  }
});

test("a player's table of either game stays within its budget, and loads none of the GM's script", async ({
  visit,
  table,
  shadowsTable,
}) => {
  const holding = (scripts: Buffer[], text: string) => scripts.filter((script) => script.includes(text));
  const GM = 'Add to the run sheet';
  for (const each of [table, shadowsTable]) {
    await each.duel();
    const page = await visit(each.ann.link);
    await expect(move(page)).toContainText(/Roll (Card Games|Shadows)/);
    const scripts = await scriptsOf(page);
    expect(gzipped(scripts)).toBeLessThanOrEqual(BUDGET.table);
    expect(holding(scripts, GM)).toHaveLength(0);
  }
  const page = await visit(table.gm.link);
  await expect(tools(page)).toContainText('Direct');
  expect(holding(await scriptsOf(page), GM)).toHaveLength(1);
});

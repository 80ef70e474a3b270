import { test as base, expect, type Page } from '@playwright/test';
import { startSite } from '../../apps/server/test/site';
import { Browsers } from './browsers';
import { makeTable, type Table } from './table';
import { Tabs, type Tab, type TabOptions } from './tabs';

export type Site = Awaited<ReturnType<typeof startSite>>;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const CHINESE = { locale: 'zh-TW' };

interface Fixtures {
  /** Opens a link, or a path on the site, as a new person with a browser of their own. */
  visit(link: string, options?: TabOptions): Promise<Page>;
  /** A Children's Card Games table. */
  table: Table;
  shadowsTable: Table;
}

/** Every test also fails on a script error, a breach of the content security policy, or a request to another host. */
export const test = base.extend<Fixtures, { site: Site; tabs: Tabs }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],

  tabs: [
    async ({ launchOptions }, use) => {
      const browsers = new Browsers(launchOptions);
      await use(new Tabs(browsers));
      await browsers.close();
    },
    { scope: 'worker' },
  ],

  table: async ({ site }, use) => use(await makeTable(site, 'childrens-card-games')),
  shadowsTable: async ({ site }, use) => use(await makeTable(site, 'shadows-and-friendship')),

  async visit({ tabs, site }, use) {
    const taken: Tab[] = [];
    await use(async (link, options) => {
      const address = new URL(link, site.url);
      const tab = await tabs.take(address, options);
      taken.push(tab);
      await tab.page.goto(address.href);
      return tab.page;
    });
    await Promise.all(taken.map((tab) => tabs.giveBack(tab, site.url)));
    expect(taken.flatMap(({ faults }) => faults.splice(0))).toEqual([]);
  },
});

export { expect };

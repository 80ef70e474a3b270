import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { startSite } from '../../apps/server/test/site';
import { makeTable, type Table } from './table';

export type Site = Awaited<ReturnType<typeof startSite>>;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const CHINESE = { locale: 'zh-TW' };

interface Fixtures {
  /** Opens a link, or a path on the site, as a new person with a browser of their own. */
  visit(link: string, options?: BrowserContextOptions): Promise<Page>;
  /** A Children's Card Games table. */
  table: Table;
  shadowsTable: Table;
}

/** Every test also fails on a script error, a breach of the content security policy, or a request to another host. */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],

  table: async ({ site }, use) => use(await makeTable(site, 'childrens-card-games')),
  shadowsTable: async ({ site }, use) => use(await makeTable(site, 'shadows-and-friendship')),

  async visit({ browser, site }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (link, options) => {
      const address = new URL(link, site.url);
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (failure) => faults.push(failure.error().stack ?? failure.error().message));
      context.on(
        'console',
        (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
      );
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && ![address.hostname, '127.0.0.1'].includes(hostname))
          faults.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(address.href);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

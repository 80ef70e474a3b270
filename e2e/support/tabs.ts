import type { BrowserContextOptions, Page } from '@playwright/test';
import type { Browsers } from './browsers';

export interface TabOptions extends BrowserContextOptions {
  /** For a test that looks at pixels. */
  drawn?: boolean;
}

export interface Tab {
  page: Page;
  kind: string;
  /** The host that it was sent to. */
  hostname: string;
  /** Script errors, breaches of the content security policy, and requests to other hosts. */
  faults: string[];
  /** Something was done to it that cannot be taken back. */
  spent: boolean;
}

/**
 * One person's browser each. A new one costs more than most tests, so a tab that a test has finished with is emptied
 * and handed to the next. Only its caches of our scripts and fonts carry over.
 */
export class Tabs {
  readonly #idle: Tab[] = [];
  readonly #browsers: Browsers;

  constructor(browsers: Browsers) {
    this.#browsers = browsers;
  }

  async take({ hostname }: URL, options: TabOptions = {}): Promise<Tab> {
    const kind = JSON.stringify(options);
    const index = this.#idle.findIndex((tab) => tab.kind === kind);
    const tab = index >= 0 ? this.#idle.splice(index, 1)[0] : await this.#open(kind, options);
    return Object.assign(tab, { hostname });
  }

  /** `origin` is the only one whose storage is emptied, so a tab that is elsewhere is closed. */
  async giveBack(tab: Tab, origin: string): Promise<void> {
    const { page } = tab;
    const context = page.context();
    if (tab.spent || context.pages().length !== 1 || !page.url().startsWith(`${origin}/`))
      return context.close();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await context.setOffline(false);
    await page.goto(`${origin}/api/server`);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await context.clearCookies();
    await page.mouse.move(0, 0);
    this.#idle.push(tab);
  }

  async #open(kind: string, { drawn, ...options }: TabOptions): Promise<Tab> {
    const browser = await this.#browsers.get(drawn);
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const tab: Tab = { page, kind, hostname: '', faults: [], spent: false };
    context.on('weberror', (failure) => tab.faults.push(failure.error().stack ?? failure.error().message));
    context.on(
      'console',
      (line) => line.text().includes('Content Security Policy') && tab.faults.push(line.text()),
    );
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && ![tab.hostname, '127.0.0.1'].includes(hostname))
        tab.faults.push(request.url());
    });
    const lasting = [
      [page.clock, 'install'],
      [page, 'addInitScript'],
      [page, 'setViewportSize'],
      [page, 'emulateMedia'],
    ] as [any, string][];
    for (const [owner, method] of lasting) {
      const real = owner[method].bind(owner);
      owner[method] = (...values) => ((tab.spent = true), real(...values));
    }
    return tab;
  }
}

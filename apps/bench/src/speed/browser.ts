import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { links } from '@plot-armor/protocol';
import { findBrowser } from '../../../../scripts/browser.js';
import { buildWeb } from '../../../../scripts/steps.js';
import type { DuelTable } from './contenders/plot-armor';
import { NARRATION } from './table';

export const SLOWDOWN = 4;
export const BOX = 'textarea[name=chat]';

const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Runs in the page: the end of the first frame that has the last roll's words, a button to roll with and the box. */
const USABLE = `new Promise((resolve) => {
  const has = (selector, words) => [...document.querySelectorAll(selector)].some((each) => words.test(each.textContent));
  const look = () => document.querySelector('${BOX}') && has('button', /^\\s*Roll /) && has('main', /${NARRATION.slice(0, 20)}/)
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

export async function launchBrowser(): Promise<Browser> {
  await buildWeb();
  return chromium.launch({ executablePath: await findBrowser(), args: FLAGS });
}

/** With an empty cache. */
export async function inNewPage<Result>(
  browser: Browser,
  work: (page: Page) => Promise<Result>,
  device: BrowserContextOptions = LAPTOP,
): Promise<Result> {
  const page = await browser.newPage({ ...device, locale: 'en' });
  return work(page).finally(() => page.close());
}

/** Opens the link of the player whose turn it is, and gives the milliseconds until the table can be used. */
export async function openSeat(page: Page, { url, room, dueToken }: DuelTable): Promise<number> {
  await page.goto(links.seat(url, room.roomId, dueToken), { waitUntil: 'commit' });
  return page.evaluate<number>(USABLE);
}

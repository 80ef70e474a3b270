import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { links } from '@plot-armor/protocol';
import { findBrowser } from '../../../../../scripts/browser.js';
import { buildWeb } from '../../../../../scripts/steps.js';
import { GAMES, LIGHTEST } from '../../games';
import { table } from '../../rig/markdown';
import { type DuelTable, plotArmor } from '../contenders/plot-armor';
import { interleave, median, quantile, ratio, spread } from '../figures';
import { type Plan, Stand } from '../stand';
import { NARRATION } from '../table';

const SLOWDOWN = 4;
const KEYS = 60;
const KEY_MS = 80;
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** Runs in the page: the time at which the log first shows a roll and the chat box is there. */
const OPENED = `new Promise((resolve) => {
  const look = () => document.querySelector('[role=log]')?.textContent.includes(${JSON.stringify(NARRATION)})
    && document.querySelector('textarea[name=chat]') ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})`;

/** Runs in the page: from each key's press to the end of the next frame. */
const TIME_KEYS = `window.lags = [];
addEventListener('keydown', ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - timeStamp))), true);`;

/** With an empty cache. */
async function inNewPage<Result>(browser: Browser, work: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  return work(page).finally(() => page.close());
}

async function weigh(page: Page, url: string): Promise<number[]> {
  const requests = new Set<string>();
  page.on('request', (request) => requests.add(request.url()));
  await page.goto(url, { waitUntil: 'networkidle' });
  const ours = (address: string): boolean => new URL(address).origin === new URL(url).origin;
  const scripts = [...requests].filter((address) => ours(address) && address.endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async (js) => gzipSync(await (await fetch(js)).arrayBuffer()).length),
  );
  return [sizes.reduce((sum, size) => sum + size) / 1000, [...requests].filter((each) => !ours(each)).length];
}

async function openAndType(
  page: Page,
  { url, room }: DuelTable,
): Promise<{ opened: number; lags: number[] }> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(links.seat(url, room.roomId, room.seats[1].token), { waitUntil: 'commit' });
  const opened = await page.evaluate<number>(OPENED);
  await page.waitForLoadState('networkidle');
  await page.evaluate(TIME_KEYS);
  await page.locator('textarea[name=chat]').pressSequentially(NARRATION.slice(0, KEYS), { delay: KEY_MS });
  const lags = await page.evaluate<number[]>('lags');
  if (lags.length < KEYS - 1) throw new Error(`Only ${lags.length} keys were timed`);
  return { opened, lags };
}

/** Each page's weight and foreign requests, in a duel of each game. `file` is another build's server. */
async function weighPages(browser: Browser, plan: Plan, file?: string): Promise<Map<string, number[]>> {
  const weights = new Map<string, number[]>();
  for (const game of GAMES) {
    const stand = await Stand.start(plotArmor(game, { file }), plan);
    const [duel] = (await stand.open(1, 3)) as [DuelTable];
    await duel.grow(200);
    const { url, room } = duel;
    const addresses = {
      Home: url,
      [`Watch, ${game.title}`]: links.watch(url, room.roomId, room.watchKey),
      [`Table, ${game.title}`]: links.seat(url, room.roomId, room.seats[1].token),
    };
    for (const [name, address] of Object.entries(addresses))
      weights.set(name, await inNewPage(browser, (page) => weigh(page, address)));
    await stand.stop();
  }
  return weights;
}

/** A table of the same length on the other build, opened in turn with this one's. */
async function openAgainst(browser: Browser, ours: DuelTable, plan: Plan): Promise<string> {
  const stand = await Stand.start(plotArmor(LIGHTEST, { name: 'The other build', file: plan.against }), plan);
  const [theirs] = (await stand.open(1, 3)) as [DuelTable];
  await theirs.grow(ours.events);
  const [before = [], now = []] = await interleave(
    [theirs, ours],
    plan.rounds,
    async (each) => (await inNewPage(browser, (page) => openAndType(page, each))).opened,
  );
  await stand.stop();
  const head = [`With the CPU slowed ${SLOWDOWN}×`, 'ms in the other build', 'ms in this one', '×'];
  return `${table(head, [['Opening the table', spread(before), spread(now), ratio(now, before)]])}\n`;
}

export async function pages(plan: Plan): Promise<void> {
  await buildWeb();
  const stand = await Stand.start(plotArmor(LIGHTEST), plan);
  const [short, long] = (await stand.open(2, 3)) as [DuelTable, DuelTable];
  await short.grow(200);
  await long.grow(20_000);
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: FLAGS });
  const [few = [], many = []] = await interleave([short, long], plan.rounds, (each) =>
    inNewPage(browser, (page) => openAndType(page, each)),
  );
  const against = plan.against ? await openAgainst(browser, short, plan) : '';
  const version = browser.version();
  await stand.stop();
  const theirs = plan.against ? await weighPages(browser, plan, plan.against) : undefined;
  const weights = [...(await weighPages(browser, plan))].map(([name, [size = 0, foreign = 0]]) => [
    name,
    size.toFixed(1),
    theirs?.get(name)?.[0]?.toFixed(1) ?? '',
    foreign,
  ]);
  await browser.close();

  const rows = Object.entries<(round: (typeof few)[number]) => number>({
    'Opening the table': ({ opened }) => opened,
    'From a key to its frame, median': ({ lags }) => median(lags),
    'The same, 95th percentile': ({ lags }) => quantile(lags, 0.95),
  }).map(([what, of]) => [what, spread(few.map(of)), spread(many.map(of)), ratio(many.map(of), few.map(of))]);
  console.log(`### Pages, in Chromium ${version}\n`);
  console.log(
    `${table(['Page', 'Gzipped script, kB', 'In the other build', 'Requests to other hosts'], weights)}\n`,
  );
  console.log(
    `${table([`With the CPU slowed ${SLOWDOWN}×`, 'ms at 200 events', 'ms at 20,000', '×'], rows)}\n`,
  );
  if (against) console.log(against);
}

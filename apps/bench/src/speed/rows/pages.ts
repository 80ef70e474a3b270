import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { links } from '@plot-armor/protocol';
import { table } from '../../rig/markdown';
import { inNewPage, launchBrowser } from '../browser';
import { type DuelTable, plotArmor } from '../contenders/plot-armor';
import { type Plan, Stand } from '../stand';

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

/** Each page's weight and foreign requests, in a duel of each game. `file` is another build's server. */
async function weighPages(browser: Browser, plan: Plan, file?: string): Promise<Map<string, number[]>> {
  const weights = new Map<string, number[]>();
  for (const game of plan.games) {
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

export async function pages(plan: Plan): Promise<void> {
  const browser = await launchBrowser();
  const theirs = plan.against ? await weighPages(browser, plan, plan.against) : undefined;
  const rows = [...(await weighPages(browser, plan))].map(([name, [size = 0, foreign = 0]]) => [
    name,
    size,
    theirs?.get(name)?.[0] ?? '',
    foreign,
  ]);
  await browser.close();
  const head = ['Page', 'Gzipped script, kB', 'In the other build', 'Requests to other hosts'];
  console.log(`### Pages\n\n${table(head, rows)}\n`);
}

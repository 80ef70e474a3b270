import type { Page } from '@playwright/test';
import { table } from '../../rig/markdown';
import { inNewPage, launchBrowser, openSeat, SLOWDOWN } from '../browser';
import { type DuelTable, plotArmor } from '../contenders/plot-armor';
import { interleave, median, ratio, spread } from '../figures';
import { type Plan, Stand } from '../stand';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** In bytes a second and milliseconds. */
const SLOW_LINK = { downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150, offline: false };
const VISITS = ['First', 'Second'];

/** All of it is counted until the table can be used. */
interface Visit {
  ms: number;
  socketMs: number;
  requests: number;
  kilobytes: number;
}

/** Runs in the page before its own scripts, and notes when its socket opens. */
const TIME_SOCKET = `window.WebSocket = class extends WebSocket {
  constructor(...values) {
    super(...values);
    this.addEventListener('open', () => (window.socketMs ??= performance.now()));
  }
};`;

async function visit(page: Page, duel: DuelTable): Promise<Visit> {
  await page.goto('about:blank');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const ms = await openSeat(page, duel);
  const sizes = await page.evaluate<number[]>(
    `performance.getEntries().filter((each) => each.responseEnd < ${ms}).map((each) => each.transferSize)`,
  );
  const socketMs = await page.evaluate<number>('socketMs');
  await page.waitForLoadState('networkidle');
  await devTools.detach();
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  return { ms, socketMs, requests: sizes.filter((size) => size > 0).length, kilobytes };
}

export async function phone(plan: Plan): Promise<void> {
  const browser = await launchBrowser();
  const rows: (string | number)[][] = [];
  for (const game of plan.games) {
    const builds = [plotArmor(game)];
    if (plan.against) builds.push(plotArmor(game, { name: 'The other build', file: plan.against }));
    const stands: Stand[] = [];
    for (const build of builds) stands.push(await Stand.start(build, plan));
    const duels = (await Promise.all(stands.map((stand) => stand.open(1, 3)))).flat() as DuelTable[];
    for (const duel of duels) await duel.growToATurn(200);
    const results = await interleave(duels, plan.rounds, (duel) =>
      inNewPage(
        browser,
        async (page) => {
          await page.addInitScript(TIME_SOCKET);
          return [await visit(page, duel), await visit(page, duel)];
        },
        PHONE,
      ),
    );
    for (const stand of stands) await stand.stop();

    for (const [turn, name] of VISITS.entries())
      for (const [index, build] of builds.entries()) {
        const of = (figure: keyof Visit, from = index): number[] =>
          results[from]!.map((visits) => visits[turn]![figure]);
        const compared = index === 0 && plan.against ? ratio(of('ms'), of('ms', 1)) : '';
        const others = (['socketMs', 'requests', 'kilobytes'] as const).map((figure) => median(of(figure)));
        rows.push([build.name, name, spread(of('ms')), compared, ...others]);
      }
  }
  const head = ['Table', 'Visit', 'ms until usable', '× the other', 'ms until the socket', 'Requests', 'kB'];
  console.log(`### A slow phone, in Chromium ${browser.version()}\n\n${table(head, rows)}\n`);
  await browser.close();
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LIGHTEST } from '../../games';
import { table } from '../../rig/markdown';
import { until } from '../../rig/run';
import { BOX, inNewPage, launchBrowser, openSeat, SLOWDOWN } from '../browser';
import { type DuelTable, plotArmor } from '../contenders/plot-armor';
import { interleave, median, quantile, spread } from '../figures';
import { type Plan, Stand } from '../stand';
import { NARRATION } from '../table';

const KEY_MS = 80;
/** A roll's words, its die and its result take about this long on stage, so the stage never rests. */
const ROLL_MS = 2000;

/** Runs in the page: from each key's press to the end of the next frame. */
const TIME_KEYS = `window.lags = [];
addEventListener('keydown', ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - timeStamp))), true);`;

/** The milliseconds from each key to its frame. */
async function type(page: Page): Promise<number[]> {
  await page.evaluate('lags = []');
  // A person does not wait for the page, so no key waits for the one before it.
  const presses: Promise<void>[] = [];
  for (const key of NARRATION) {
    presses.push(page.keyboard.press(key));
    await sleep(KEY_MS);
  }
  await Promise.all(presses);
  await until('the last frame', () => page.evaluate(`lags.length === ${NARRATION.length}`));
  return page.evaluate<number[]>('lags');
}

async function whileRolling<Result>(duel: DuelTable, work: () => Promise<Result>): Promise<Result> {
  let working = true;
  const roll = async (): Promise<void> => {
    for (; working; await sleep(ROLL_MS)) await duel.act();
  };
  const rolling = roll();
  return work().finally(() => {
    working = false;
    return rolling;
  });
}

async function openAndType(page: Page, duel: DuelTable): Promise<Record<'still' | 'moving', number[]>> {
  await duel.growToATurn(0);
  await openSeat(page, duel);
  await page.waitForLoadState('networkidle');
  await page.evaluate(TIME_KEYS);
  await page.focus(BOX);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { still: await type(page), moving: await whileRolling(duel, () => type(page)) };
}

export async function keys(plan: Plan): Promise<void> {
  const browser = await launchBrowser();
  const stand = await Stand.start(plotArmor(LIGHTEST), plan);
  const [short, long] = (await stand.open(2, 3)) as [DuelTable, DuelTable];
  await short.grow(200);
  await long.grow(20_000);
  const results = await interleave([short, long], plan.rounds, (each) =>
    inNewPage(browser, (page) => openAndType(page, each)),
  );
  await stand.stop();
  const rows = (['still', 'moving'] as const).flatMap((stage) =>
    results.map((rounds, index) => [
      stage === 'still' ? 'Still' : 'In motion',
      index === 0 ? 200 : 20_000,
      spread(rounds.map((round) => median(round[stage]))),
      spread(rounds.map((round) => quantile(round[stage], 0.95))),
    ]),
  );
  const head = ['The stage', 'Events so far', 'Median ms', '95th percentile'];
  console.log(`### From a key to its frame, in Chromium ${browser.version()}\n\n${table(head, rows)}\n`);
  await browser.close();
}

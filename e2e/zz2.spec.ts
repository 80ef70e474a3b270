import { expect, press, test } from './support';
import { Connection } from '../packages/client/src/index';
import { awaitedIn, runningDuels } from '../packages/referee/src/index';
test('4v4', async ({ visit, shadowsTable: t }) => {
  const ids = [];
  for (let i = 0; i < 8; i++) ids.push(await t.character(t.gm, { name: 'N' + i, number: 2 + (i % 4) }));
  const page = await visit(t.watchLink);
  await page.waitForTimeout(3000);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Profiler.enable');
  await page.evaluate(() => {
    (window as any).L = [];
    const st = window.setTimeout;
    (window as any).setTimeout = (f, ms, ...a) =>
      st(() => {
        const s = performance.now();
        f(...a);
        if (ms === undefined) (window as any).L.push(Math.round(performance.now() - s));
      }, ms);
    (window as any).T = [];
    new PerformanceObserver((l) =>
      l.getEntries().forEach((e) => (window as any).T.push(Math.round(e.duration))),
    ).observe({ entryTypes: ['longtask'] });
  });
  const rep = async (n) =>
    console.log(
      n,
      JSON.stringify(
        await page.evaluate(() => {
          const L = (window as any).L.splice(0);
          return { slices: L.length, max: Math.max(0, ...L), long: (window as any).T.splice(0) };
        }),
      ),
    );
  let s = Date.now();
  await t.gm.send({
    type: 'duel.start',
    duelists: [ids[0], ids[4]],
    partners: [ids.slice(1, 4), ids.slice(5)],
    stakes: { win: 'a', lose: 'b' },
    track: 5,
  });
  await page.getByRole('img', { name: /^Win chance/ }).waitFor();
  console.log('bar after', Date.now() - s);
  await rep('start');
  for (let i = 0; i < 8; i++) {
    const v = await t.view();
    await t.gm.send({ type: 'roll.make', characterId: awaitedIn(v, runningDuels(v)[0])[0], stat: 'shadows' });
  }
  await page.waitForTimeout(1000);
  await rep('turns');
  await press(page, 'has swung');
  await expect(page.locator('tbody tr').nth(5)).toBeAttached();
  await rep('chart');
});

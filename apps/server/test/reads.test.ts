import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RATES } from '../src/rates';
import { holdNext, startNode } from './nodes';
import { refusal, seatTable, storeLines } from './tables';

const LINES = 5000;
const LONG_READS = ['log?types=xcard.raised', 'episode', 'log.html', 'export', 'search?q=absent'];

/** A table whose second episode begins after a long first one. */
async function longTable(env = {}) {
  const node = await startNode({ env });
  const table = await seatTable(node);
  await storeLines(node, table, LINES);
  await table.gm.do('episode.end');
  return { node, ...table };
}

function lower(name, rate) {
  const was = RATES[name];
  RATES[name] = rate;
  onTestFinished(() => void (RATES[name] = was));
}

test.each(LONG_READS)('%s stops when its caller has gone', async (path) => {
  const { node, roomId, keys } = await longTable();
  const { store, reads, http } = node.app;
  const method = path.startsWith('search') ? 'sift' : 'read';
  const run = vi.spyOn(reads, 'run');
  const queries = vi.spyOn(store.log, method);
  const held = holdNext(store.log, method);
  const arrived = once(http.server, 'request');
  const headers = { authorization: `Bearer ${keys.watcher}` };
  const call = get(`${node.url}/api/rooms/${roomId}/${path}`, { headers }).on('error', () => {});
  const [[{ socket }], { release }] = await Promise.all([arrived, held]);
  call.destroy();
  await once(socket, 'close');
  release();
  await Promise.allSettled([run.mock.results[0].value]);
  // A read that was still under way would take turns with these.
  for (let other = 0; other < 10; other++) await store.log.rowAt(roomId, 1);
  expect(queries).toHaveBeenCalledOnce();
});

test.each(LONG_READS)('%s is charged to its reader by its work, and to nobody else', async (path) => {
  lower('eventsReadPerReader', { burst: 900, perSecond: 1e-6 });
  const { call, keys, gm } = await longTable({ RATE_LIMITS: 'on' });
  for (let short = 0; short < 3; short++)
    expect((await call('GET /log?limit=10', { key: keys.watcher })).status).toBe(200);
  expect((await call(`GET /${path}`, { key: keys.watcher })).status).toBe(200);
  expect(refusal(await call(`GET /${path}`, { key: keys.watcher }))).toBe('429 rate_limited');
  expect((await call(`GET /${path}`, { key: keys.ann })).status).toBe(200);
  await gm.do('xcard.raise');
});

test('of many reads that come together, those past the rate do no work', async () => {
  lower('eventsReadPerReader', { burst: 900, perSecond: 1e-6 });
  const { call, keys } = await longTable({ RATE_LIMITS: 'on' });
  const flood = Array.from({ length: 40 }, () => call('GET /log?types=xcard.raised', { key: keys.watcher }));
  const served = (await Promise.all(flood)).filter(({ status }) => status === 200);
  expect([1, 2]).toContain(served.length);
});

test('past the rate of its address a long read waits, and a short one does not', async () => {
  lower('eventsReadPerAddress', { burst: 1, perSecond: 1e-3 });
  const { node, call, keys } = await longTable({ RATE_LIMITS: 'on' });
  const queries = vi.spyOn(node.app.store.log, 'read');
  call('GET /log?types=xcard.raised', { key: keys.watcher }).catch(() => {});
  await vi.waitUntil(() => queries.mock.settledResults.length >= 2, { timeout: 60_000 });
  for (let short = 0; short < 15; short++)
    expect((await call('GET /log?limit=10', { key: keys.ann })).status).toBe(200);
  expect(queries.mock.calls.filter(([, { rows }]) => rows === 500).length).toBeLessThan(4);
  node.app.http.server.closeAllConnections();
});

import { createHash, randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { FILE_LIMITS } from '@plot-armor/protocol/file-faults';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RATES } from '../src/rates';
import { DEFAULT_ROOM_LIMIT } from '../src/settings';
import { toRow } from '../src/store/log-store';
import { query } from './databases';
import { holdNext, startNode } from './nodes';
import { GIF, http, makeRoom, NEW_ROOM, refusal, seatTable } from './tables';

const LONG = { text: '幽'.repeat(4000) };
const importOn = (node, body) => http(node.url, 'POST /api/rooms/import', { body });
const roomCount = async () => (await query('select id from rooms')).length;

async function fill(peer) {
  for (let sent = 0; sent < 200; sent++) {
    const ack = await peer.send('chat.send', LONG);
    if (!ack.ok) return ack.error.code;
  }
}

test('a room is warned, then full, and can still be kept safe, read and moved', async () => {
  const env = { ROOM_LIMIT_MB: '1' };
  const node = await startNode({ env });
  const { ann, gm, watcher, call, keys, seats, join, invite } = await seatTable(node);
  const first = { id: randomUUID(), type: 'chat.send', text: 'First' };
  const answer = await ann.raw(first);
  expect(await fill(ann)).toBe('storage_full');

  await gm.until('storage', ({ room }) => room === 'full');
  const [warning, full] = gm.all('storage');
  expect(warning).toMatchObject({ room: 'low', server: 'ok', limit: 1e6 });
  expect([warning.bytes < 820_000, full.bytes < 1_020_000]).toEqual([true, true]);
  expect((await call('GET /storage', { key: keys.gm })).body).toEqual(full);
  expect(watcher.all('storage')).toEqual([]);
  expect(await ann.raw(first)).toEqual(answer);
  expect(refusal(await call('POST /pictures', { key: keys.ann, body: GIF }))).toBe('409 storage_full');
  expect(refusal(await call('POST /seats', { body: { invite, name: 'Cy' } }))).toBe('409 storage_full');
  await ann.do('xcard.raise');
  await gm.do('seat.remove', { seatId: seats.ann });
  await (await seatTable(node)).ann.do('chat.send', LONG);

  const again = await join(keys.bob, (await startNode({ env })).url);
  expect((await again.until('storage')).room).toBe('full');
  expect((await again.send('chat.send', LONG)).error.code).toBe('storage_full');
  expect((await importOn(node, (await call('GET /export', { key: keys.gm })).bytes)).status).toBe(201);
  await (await join(keys.bob, (await startNode()).url)).do('chat.send', LONG);
});

test('a room at the default limit and its margin has no more entries than a file may have', () => {
  const entries: any = [{ event: { seq: 100_000, at: Date.now(), type: 'xcard.raised' }, audience: 'all' }];
  const { bytes } = toRow('', { id: '', sender: null }, entries);
  expect((1.1 * DEFAULT_ROOM_LIMIT) / bytes).toBeLessThan(FILE_LIMITS.roomEvents);
});

test('a server stops making rooms before its tables have to stop, and deleting one makes space', async () => {
  const node = await startNode();
  const [{ ann, gm, call, keys }, other] = [await seatTable(node), await seatTable(node)];
  for (let sent = 0; sent < 10; sent++) await ann.do('chat.send', LONG);
  const file = (await other.call('GET /export', { key: other.keys.gm })).bytes;
  const { storage } = node.app.rooms;
  await storage.countAll();
  node.app.settings.storageLimit = storage.total + 1;

  const { ruleset } = NEW_ROOM;
  for (const [path, body] of [
    ['rooms', NEW_ROOM],
    ['practice', { ruleset }],
    ['rooms/import', file],
  ])
    expect(refusal(await http(node.url, `POST /api/${path}`, { body }))).toBe('409 server_full');
  expect((await other.ann.send('chat.send', LONG)).error.code).toBe('server_full');
  await ann.do('xcard.raise');
  await gm.until('storage', ({ server }) => server === 'full');
  await call('DELETE ', { key: keys.gm });
  await other.ann.do('chat.send', { text: 'Back again' });
});

test('rows that version 0.1 stored without a size are counted, and pictures too', async () => {
  const node = await startNode();
  const { ann, roomId, call, keys } = await seatTable(node);
  await ann.do('chat.send', LONG);
  await call('POST /pictures', { key: keys.ann, body: GIF });
  const { usage } = node.app.store;
  const counted = await usage.count(roomId);
  expect((await call('GET /storage', { key: keys.gm })).body.bytes).toBe(counted);
  await query(`update commands set bytes = null where room_id = '${roomId}'`);
  await query(`update rooms set log_bytes = 0, counted_seq = 0 where id = '${roomId}'`);
  expect(await usage.uncounted()).toContain(roomId);
  expect(await usage.count(roomId)).toBeGreaterThan(0.85 * counted);
  expect(await usage.uncounted()).not.toContain(roomId);
});

async function longRoom(node, lines) {
  const table = await seatTable(node);
  for (let sent = 0; sent < lines; sent++) await table.ann.do('chat.send', LONG);
  return { ...table, file: (await table.call('GET /export', { key: table.keys.gm })).bytes };
}

test('long rows are read a few at a time, and still make whole pages, exports and cold loads', async () => {
  const node = await startNode();
  const { log, keys, roomId, file } = await longRoom(node, 120);
  const read = vi.spyOn(node.app.store.log, 'read');
  const events = await log(keys.watcher, 'types=chat.sent');
  expect(events).toHaveLength(120);
  expect(await log(keys.watcher, 'before=99999&limit=100')).toEqual(events.slice(-100));
  expect(Math.max(...read.mock.settledResults.map(({ value }) => value.length))).toBeLessThan(50);
  expect((await (await startNode()).app.rooms.open(roomId)).state).toEqual(node.app.rooms.peek(roomId).state);

  const before = await roomCount();
  const small = await startNode({ env: { ROOM_LIMIT_MB: '1' } });
  expect(refusal(await importOn(small, file))).toBe('413 import_too_large');
  const was = RATES.importedMegabytesPerAddress;
  onTestFinished(() => void (RATES.importedMegabytesPerAddress = was));
  RATES.importedMegabytesPerAddress = { burst: 1, perSecond: 0.001 };
  expect(refusal(await importOn(await startNode({ env: { RATE_LIMITS: 'on' } }), file))).toBe(
    '429 rate_limited',
  );
  expect(await roomCount()).toBe(before);
});

test('an import is stored as it arrives, and one whose sender hangs up leaves nothing', async () => {
  const node = await startNode();
  const { file } = await longRoom(node, 30);
  const before = await roomCount();
  const purge = vi.spyOn(node.app.store.rooms, 'purge');
  const held = holdNext(node.app.store.rooms, 'insert');
  const call = request(`${node.url}/api/rooms/import`, { method: 'POST' }).on('error', () => {});
  call.write(file.subarray(0, file.length / 2));
  (await held).release();
  call.destroy();
  await vi.waitUntil(() => purge.mock.settledResults[0]?.type === 'fulfilled', { timeout: 60_000 });
  expect(await roomCount()).toBe(before);
});

test('a stop during an import leaves no room whose key nobody has', async () => {
  const node = await startNode();
  const { file } = await longRoom(node, 1);
  const before = await roomCount();
  const held = holdNext(node.app.store.rooms, 'saveSnapshot');
  const answer = importOn(node, file).catch(() => {});
  const { release } = await held;
  const closed = node.close();
  node.app.http.server.closeAllConnections();
  await answer;
  release();
  await closed;
  expect(await roomCount()).toBe(before);
});

test("a room's uploads wait unread behind its own, and another room's go through", async () => {
  const node = await startNode();
  const [flooded, quiet] = [await makeRoom(node), await makeRoom(node)];
  const { pictures } = node.app.store;
  const { add } = pictures;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let underWay = 0;
  pictures.add = async (roomId, ...rest) => {
    if (roomId === flooded.roomId) await (underWay++, held);
    return add(roomId, ...rest);
  };
  const upload = async ({ call, keys }) =>
    (await call('POST /pictures', { key: keys.ann, body: GIF })).status;
  const flood = Array.from({ length: 12 }, () => upload(flooded));
  await vi.waitUntil(() => underWay >= 2, { timeout: 60_000 });
  expect([await upload(quiet), underWay]).toEqual([201, 2]);
  release();
  expect(await Promise.all(flood)).toEqual(Array(12).fill(201));
});

test('a picture of several pieces comes back whole', async () => {
  const node = await startNode();
  const { roomId, call, keys } = await makeRoom(node);
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const body = await sharp({ create: { width: 1400, height: 1400, channels: 3, background: 'red', noise } })
    .jpeg()
    .toBuffer();
  const { pictureId } = (await call('POST /pictures', { key: keys.gm, body })).body;
  const { bytes } = await call(`GET /pictures/${pictureId}`);
  const [{ md5 }] = await query(
    `select md5(string_agg(webp, '' order by start)) from pictures where room_id = '${roomId}'`,
  );
  expect(bytes.length).toBeGreaterThan(1_000_000);
  expect(createHash('md5').update(bytes).digest('hex')).toBe(md5);
});

test('a snapshot holds the state exactly, and a huge state gets none', async () => {
  const node = await startNode();
  const { roomId } = await makeRoom(node);
  const { state } = await node.app.rooms.open(roomId);
  const { rooms } = node.app.store;
  await rooms.saveSnapshot(roomId, state);
  await rooms.saveSnapshot(roomId, {
    ...state,
    view: { ...state.view, handouts: { a: { text: 'x'.repeat(5e6) } } },
  } as any);
  expect((await rooms.load(roomId)).snapshot).toEqual(state);
});

test('OpenAPI describes the bodies that are files, the password and the answer of /undo', async () => {
  const { paths } = (await http((await startNode()).url, 'GET /api/openapi.json')).body;
  const file = { schema: { type: 'string', format: 'binary' } };
  expect(paths['/api/rooms/import'].post.requestBody.content).toMatchObject({ 'application/json': file });
  expect(paths['/api/rooms/{roomId}/pictures'].post.requestBody.content).toMatchObject({ 'image/png': file });
  for (const path of ['/api/rooms', '/api/practice', '/api/rooms/import'])
    expect(paths[path].post.security).toEqual([{ password: [] }, {}]);
  const undo = paths['/api/rooms/{roomId}/undo'].get.responses[200];
  expect(undo.content['application/json'].schema.required).toEqual(['events']);
});

import { createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import { LIMITS } from '@plot-armor/protocol';
import { expect, test } from 'vitest';
import { writeBackup } from '../src/store/backup';
import { query } from './databases';
import { hang, reply } from './discord-stand-in';
import { type Node, startNode } from './nodes';
import { newDevice } from './push-device';
import { startPushService } from './push-stand-in';
import { createDuelists, http, makeRoom, refusal, seatTable, STAKES } from './tables';

const turn = (name) => `${name}, it is your turn.`;
const publicKeyOf = async ({ url }) => (await http(url, 'GET /api/push')).body.publicKey;

async function leave(node: Node, peer) {
  const gone = once(node.app.io.sockets.sockets.get(peer.socket.id)!, 'disconnect');
  peer.socket.disconnect();
  await gone;
}

/** Ann and Bob have a character each and have left. The GM stays, and can roll for them. */
async function setUp(times = {}) {
  const service = await startPushService();
  const node = await service.startNode(times);
  const table = await seatTable(node);
  const duelists = await createDuelists(table);
  for (const peer of [table.ann, table.bob]) await leave(node, peer);
  async function roll(side, face, at = node, gm = table.gm) {
    at.script(table.roomId, [face]);
    await gm.do('roll.make', { characterId: duelists[side], stat: 'cardGames' });
    if (face === 1) await gm.do('roll.accept', { characterId: duelists[side] });
  }
  const start = () => table.gm.do('duel.start', { duelists, stakes: STAKES, track: 5 });
  const conflict = (side = 0) =>
    table.gm.do('conflict.open', { characterId: duelists[side], stakes: STAKES });
  const stored = () => node.app.store.push.ofRoom(table.roomId);
  return { service, node, table, duelists, roll, start, conflict, stored };
}

test('each device of an absent player gets one push for each wait, and one when the duel ends', async () => {
  const { service, table, duelists, roll, start } = await setUp();
  const [phone, tablet] = [await service.subscribe(table, 'ann'), await service.subscribe(table, 'ann')];
  const bob = await service.subscribe(table, 'bob', { headers: { 'accept-language': 'zh-TW' } });
  await start();
  expect(await phone.pushes()).toEqual([
    { title: 'Rooftop finals', body: turn('Ann'), roomId: table.roomId },
  ]);
  expect(await tablet.bodies()).toEqual([turn('Ann')]);
  expect(await bob.bodies()).toEqual(['Bob，輪到你了。']);

  // Neither talk, nor the rival's half of the opening, nor a renewed subscription starts a new wait.
  await table.call('PUT /push', { key: table.keys.ann, body: phone.subscription });
  await table.gm.do('chat.send', { text: 'Anyone?' });
  await roll(0, 10);
  expect([await phone.bodies(), await bob.bodies()]).toEqual([[], []]);
  await roll(1, 1);
  expect(await phone.bodies()).toEqual([turn('Ann')]);

  await table.call('DELETE /push', { key: table.keys.ann, body: { endpoint: tablet.subscription.endpoint } });
  await tablet.pushes();
  await table.gm.do('duel.concede', { characterId: duelists[1] });
  expect(await phone.bodies()).toEqual([expect.stringMatching(/Rook.*Vesper|Vesper.*Rook/)]);
  expect((await bob.bodies()).at(-1)).toMatch(/Vesper.*\p{Script=Han}/u);
  expect(await tablet.bodies()).toEqual([]);
});

test('a player who is at the table gets no push, until they leave on their turn', async () => {
  const { service, node, table, conflict } = await setUp({ graceMs: 0 });
  const ann = await table.join(table.keys.ann);
  await conflict();
  const phone = await service.subscribe(table, 'ann');
  await table.gm.do('chat.send', { text: 'Well?' });
  expect(await phone.bodies()).toEqual([]);
  await Promise.all([service.nextRequest(), leave(node, ann)]);
  expect(await phone.bodies()).toEqual([turn('Ann')]);
});

test('two nodes share one key pair, and send one push for each wait between them', async () => {
  const { service, node, table, roll, start } = await setUp();
  const phone = await service.subscribe(table, 'ann');
  const other = await service.startNode();
  expect(await publicKeyOf(other)).toBe(await publicKeyOf(node));
  const gm = await table.join(table.keys.gm, other.url);
  await start();
  await Promise.all([gm, table.gm].map((peer) => peer.do('chat.send', { text: 'Ann?' })));
  expect(await phone.bodies()).toEqual([turn('Ann')]);
  await roll(0, 10);
  await roll(1, 1, other, gm);
  await table.gm.do('chat.send', { text: 'Ann!' });
  expect(await phone.bodies()).toEqual([turn('Ann')]);
});

test('a node that is slow to mark a wait does not call for it again', async () => {
  const { service, node, table } = await setUp();
  await service.subscribe(table, 'ann');
  const { push } = node.app.store;
  const seats = [table.seats.ann];
  expect(await push.takeDue(table.roomId, seats, 101)).toHaveLength(1);
  await push.markDue(table.roomId, seats, 100);
  expect(await push.takeDue(table.roomId, seats, 100)).toEqual([]);
});

test('a push is signed for its service, with the key that browsers are given and that a backup holds', async () => {
  const { service, node, table, duelists, start } = await setUp();
  const headers = { origin: 'https://table.example.org' };
  const phone = await service.subscribe(table, 'ann', { headers });
  await start();
  await phone.pushes();
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/.exec(
    service.requests[0].headers.authorization!,
  )!;
  expect(key).toBe(await publicKeyOf(node));
  const decoded = (text) => Buffer.from(text, 'base64url');
  const [x, y] = [1, 33].map((from) => decoded(key).toString('base64url', from, from + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  expect(verify('sha256', signed, { key: signer, dsaEncoding: 'ieee-p1363' }, decoded(signature))).toBe(true);
  expect(JSON.parse(decoded(claims).toString())).toMatchObject({
    aud: 'https://fcm.googleapis.com',
    sub: headers.origin,
  });

  const lines: string[] = [];
  for await (const line of writeBackup(node.app.store))
    if (/^insert into push_keys/.test(line) || line.includes(phone.subscription.endpoint)) lines.push(line);
  const keys = await node.app.store.push.keys();
  await query('delete from push_keys');
  await query(`delete from push_subscriptions where room_id = '${table.roomId}'`);
  for (const line of lines) await query(line);
  expect(await node.app.store.push.keys()).toEqual(keys);
  await table.gm.do('duel.concede', { characterId: duelists[1] });
  expect(await phone.bodies()).toEqual([expect.stringContaining('Vesper')]);
});

test.each([
  ['removed', (table) => table.gm.do('seat.remove', { seatId: table.seats.ann })],
  ['given a new link', (table) => table.call(`POST /seats/${table.seats.ann}/link`, { key: table.keys.gm })],
])('a seat that is %s gets no more', async (_, end) => {
  const { service, table, duelists, start, stored } = await setUp();
  const [ann, bob] = [await service.subscribe(table, 'ann'), await service.subscribe(table, 'bob')];
  await end(table);
  await start();
  await table.gm.do('duel.concede', { characterId: duelists[1] });
  expect(await ann.bodies()).toEqual([]);
  expect(await bob.bodies()).toHaveLength(2);
  expect(await stored()).toMatchObject([{ seatId: table.seats.bob }]);
});

test('a service that hangs holds up neither play nor another device', async () => {
  const { service, table, conflict } = await setUp();
  await service.subscribe(table, 'ann');
  const bob = await service.subscribe(table, 'bob');
  service.replies.push(hang);
  await Promise.all([service.nextRequest(), conflict()]);
  await Promise.all([service.nextRequest(), conflict(1)]);
  expect(service.requests[1].endpoint).toBe(bob.subscription.endpoint);
});

test('a push that gets no answer is given up', async () => {
  const { service, table, conflict, stored } = await setUp({ answerMs: 20 });
  const phone = await service.subscribe(table, 'ann');
  service.replies.push(hang);
  await conflict();
  await phone.pushes();
  expect(await stored()).toHaveLength(1);
});

test.each([
  [307, 1],
  [500, 1],
  [404, 0],
  [410, 0],
])('after a %i nothing more is sent, and %i subscription is left', async (status, left) => {
  const { service, node, table, conflict, stored } = await setUp();
  const phone = await service.subscribe(table, 'ann');
  service.replies.push(reply(status, {}, { location: `${service.url}/elsewhere` }));
  await conflict();
  await phone.pushes();
  expect(service.requests).toHaveLength(1);
  expect(await stored()).toHaveLength(left);
  expect(node.logged.join()).not.toContain(phone.subscription.endpoint);
});

test('only the known push services are accepted, or called', async () => {
  const { service, node, table, conflict } = await setUp();
  const subscribe = async (who, endpoint) => (await service.subscribe(table, who, { endpoint })).answer;
  for (const host of [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'wns2-par02p.notify.windows.com',
    'web.push.apple.com',
  ])
    expect((await subscribe('bob', `https://${host}/device`)).status).toBe(204);
  for (const endpoint of [
    `${service.url}/device`,
    'http://fcm.googleapis.com/device',
    'https://fcm.googleapis.com:8443/device',
    'https://user@fcm.googleapis.com/device',
    'https://fcm.googleapis.com.example.invalid/device',
    'https://fcm.googleapis.com@example.invalid/device',
    'https://example.invalid/.push.apple.com',
    'https://notpush.apple.com/device',
    'device',
  ])
    expect(refusal(await subscribe('ann', endpoint)), endpoint).toBe('400 not_a_push_service');

  await service.subscribe(table, 'ann');
  await query(
    `update push_subscriptions set endpoint = '${service.url}' where seat_id = '${table.seats.ann}'`,
  );
  await conflict();
  await node.app.push!.drain();
  expect(service.requests).toEqual([]);
});

test('a spectator and a key that is no key are refused, and a seat keeps only so many devices', async () => {
  const { service, table, stored } = await setUp();
  expect(refusal((await service.subscribe(table, 'watcher')).answer)).toBe('403 forbidden');
  const { endpoint, keys } = newDevice().subscription;
  const body = { endpoint, keys: { ...keys, p256dh: 'B'.padEnd(87, 'A') } };
  expect(refusal(await table.call('PUT /push', { key: table.keys.ann, body }))).toBe('400 malformed');
  await service.subscribe(table, 'ann');
  await query(`update push_subscriptions set renewed_at = '2020-01-01' where room_id = '${table.roomId}'`);
  const later = [];
  while (later.length < LIMITS.pushDevices)
    later.push((await service.subscribe(table, 'ann')).subscription.endpoint);
  expect((await stored()).map((each) => each.endpoint).sort()).toEqual(later.sort());
});

test('the operator can turn it off', async () => {
  const node = await startNode({ env: { WEB_PUSH: 'off' } });
  const room = await makeRoom(node);
  expect(await publicKeyOf(node)).toBeNull();
  const body = newDevice().subscription;
  expect(refusal(await room.call('PUT /push', { key: room.keys.ann, body }))).toBe('409 push_off');
});

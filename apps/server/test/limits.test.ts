import { randomUUID } from 'node:crypto';
import { LIMITS } from '@plot-armor/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RATES } from '../src/rates';
import { dropStalledReaders } from '../src/socket/engine-io';
import { holdNext, startNode } from './nodes';
import { Peer } from './peer';
import { http, makeRoom, NEW_ROOM, refusal, seatTable } from './tables';

/** Lowers a limit for one test, and stops the clock so that nothing is earned back. */
function lower(limits, name, value) {
  const was = limits[name];
  limits[name] = value;
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => {
    limits[name] = was;
    vi.useRealTimers();
  });
}

const ON = { RATE_LIMITS: 'on' };

test.each([
  ['on', 5],
  ['off', 8],
])('with rate limits %s, a seat gets %i of 8 commands through', async (RATE_LIMITS, through) => {
  lower(RATES, 'commandsPerSeat', { burst: 5, perSecond: 1 });
  const { ann, bob, join, keys } = await seatTable(await startNode({ env: { RATE_LIMITS } }));
  const tabs = [ann, await join(keys.ann)];
  const acks = await Promise.all(
    Array.from({ length: 8 }, (_, n) => tabs[n % 2].send('chat.send', { text: 'Hi' })),
  );
  expect(acks.filter(({ ok }) => !ok).map(({ error }) => error.code)).toEqual(
    Array(8 - through).fill('rate_limited'),
  );
  await bob.do('chat.send', { text: 'Not my fault' });
});

test.each([
  ['a proxy on loopback, by default', '', true],
  ['anyone who is not trusted', '10.0.0.0/8', false],
])('X-Forwarded-For from %s', async (_, TRUST_PROXY, believed) => {
  lower(RATES, 'roomsPerAddress', { max: 1, timeWindow: '1 hour' });
  lower(RATES, 'handshakesPerAddress', { burst: 1, perSecond: 1 });
  const { url } = await startNode({ env: { ...ON, TRUST_PROXY } });
  async function tryFrom(address) {
    const headers = { 'x-forwarded-for': address };
    const made = await http(url, 'POST /api/rooms', { body: NEW_ROOM, headers });
    const knock = await new Peer(url, {}, { extraHeaders: headers }).until('connect_error');
    return [made.status === 201 ? 'made' : refusal(made), knock.code];
  }
  const [served, limited] = [
    ['made', 'wrong_key'],
    ['429 rate_limited', 'rate_limited'],
  ];
  expect(await tryFrom('192.0.2.1')).toEqual(served);
  expect(await tryFrom('192.0.2.2, 192.0.2.1')).toEqual(limited);
  expect(await tryFrom('192.0.2.2')).toEqual(believed ? served : limited);
});

test('with the clock set back an hour, people still talk, connect, and get their requests back in time', async () => {
  lower(RATES, 'requestsPerAddress', { max: 5, timeWindow: '1 minute' });
  const node = await startNode({ env: ON });
  const { ann, join, keys } = await seatTable(node);
  const ask = async () => (await http(node.url, 'GET /api/server')).status;
  await ann.do('chat.send', { text: 'Before' });
  for (let asked = 0; asked < 5; asked++) await ask();
  expect(await ask()).toBe(429);

  vi.setSystemTime(Date.now() - 3_600_000);
  await ann.do('chat.send', { text: 'After' });
  await (await join(keys.ann)).do('xcard.raise');
  vi.advanceTimersByTime(60_000);
  expect(await ask()).toBe(200);
});

test('requests are limited by address, and the health check is not', async () => {
  lower(RATES, 'requestsPerAddress', { max: 1, timeWindow: '1 minute' });
  const { url } = await startNode({ env: ON });
  const statuses = [];
  for (const path of ['/api/server', '/api/server', '/healthz'])
    statuses.push((await http(url, `GET ${path}`)).status);
  expect(statuses).toEqual([200, 429, 200]);
});

test.each([
  ['spectators', 'watcher', 'too_many_spectators'],
  ['socketsPerSeat', 'ann', 'too_many_tabs'],
])('%s is a cap, also for those who come together', async (limit, who, code) => {
  lower(LIMITS, limit, 2);
  const node = await startNode();
  const { roomId, keys } = await makeRoom(node);
  const peers = Array.from({ length: 5 }, () => new Peer(node.url, { roomId, token: keys[who] }));
  const fate = (peer) =>
    Promise.race(['snapshot', 'refused', 'connect_error'].map((name) => peer.until(name)));
  const fates = await Promise.all(peers.map(fate));
  expect(fates.flatMap((fate) => fate.code ?? [])).toEqual([code, code, code]);
});

test('a password guards the making of rooms, and nothing else', async () => {
  const { url } = await startNode({ env: { ROOM_PASSWORD: '決鬥 time' } });
  expect((await http(url, 'GET /api/server')).body.passwordRequired).toBe(true);
  const make = (key) => http(url, 'POST /api/rooms', { body: NEW_ROOM, key });
  for (const key of [undefined, 'time']) expect(refusal(await make(key))).toBe('401 wrong_password');
  const { roomId, invite } = (await make(encodeURIComponent('決鬥 time'))).body;
  expect((await http(url, `POST /api/rooms/${roomId}/seats`, { body: { invite, name: 'Ann' } })).status).toBe(
    201,
  );
});

test('a reader that stalls is dropped, and the others play on', async () => {
  const node = await startNode();
  const { roomId, keys, join } = await makeRoom(node);
  const [ann, stalled] = [await join(keys.ann), await join(keys.watcher)];
  stalled.socket.io.engine.transport.ws.pause();
  onTestFinished(() => stalled.socket.io.engine.transport.ws.terminate());
  const onServer = node.app.io.sockets.sockets.get(stalled.socket.id)!;
  // The system's own buffers take some megabytes first.
  for (let sent = 0; onServer.connected && sent < 100; sent++) {
    onServer.emit('events', ['x'.repeat(1_000_000)] as any);
    await ann.do('chat.send', { text: 'Playing on' });
    dropStalledReaders(node.app.io);
  }
  expect([onServer.connected, node.app.rooms.peek(roomId)!.sockets]).toEqual([false, 1]);
});

test('a room with a long queue does not hold up another', async () => {
  const node = await startNode();
  const [flooded, quiet] = [await seatTable(node), await seatTable(node)];
  const held = holdNext(node.app.store.log, 'append');
  const flood = Array.from({ length: 100 }, () => flooded.ann.raw({ id: randomUUID(), type: 'xcard.raise' }));
  const { release } = await held;
  await quiet.ann.do('chat.send', { text: 'No waiting here' });
  expect(flooded.ann.all('ack')).toEqual([]);
  release();
  await Promise.all(flood);
});

test('a connection that floods is read slowly and still answered, or dropped if it polls', async () => {
  lower(RATES, 'messagesPerConnection', { burst: 5, perSecond: 1 });
  const node = await startNode({ env: ON });
  const { keys, join } = await makeRoom(node);
  const flooder = await join(keys.watcher);
  const { transport }: any = node.app.io.sockets.sockets.get(flooder.socket.id)!.conn;
  const pause = vi.spyOn(transport.socket, 'pause');
  await flooder.raw('Within the burst');
  expect(pause).not.toHaveBeenCalled();
  await flooder.raw('x'.repeat(50_000));
  expect(pause).toHaveBeenCalledOnce();
  expect((await flooder.raw('After the pause')).error.code).toBe('forbidden');

  const polling = await join(keys.watcher, node.url, { transports: ['polling'] });
  polling.socket.emit('react', 'x'.repeat(50_000));
  await polling.until('disconnect');
});

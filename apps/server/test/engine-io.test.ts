import { once } from 'node:events';
import { createRequire } from 'node:module';
import { sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { dropStalledReaders, messageOf, send as sendTo } from '../src/socket/engine-io';
import { useNode } from './nodes';
import { makeRoom } from './tables';

const node = useNode();

async function watch(transports) {
  const { keys, join } = await makeRoom(node);
  const peer = await join(keys.watcher, node.url, { transports });
  const { engine } = peer.socket.io;
  if (engine.transport.name !== transports.at(-1)) await once(engine, 'upgrade');
  const socket = node.app.io.sockets.sockets.get(peer.socket.id)!;
  const sent: any[] = [];
  function send(text) {
    sent.push({ seq: sent.length + 1, text });
    sendTo(socket, messageOf('events', JSON.stringify(sent.slice(-1))));
  }
  return { peer, engine, socket, sent, send };
}

test.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'events of every size of frame arrive whole over %j',
  async (transports) => {
    const { peer, sent, send } = await watch(transports);
    const around = (bytes) => Array.from({ length: 20 }, (_, step) => 'x'.repeat(bytes - 45 + step));
    for (const text of [...around(126), ...around(65_536), '幽闇與友情🃏'.repeat(9), '幽'.repeat(30_000)]) {
      send(text);
      await peer.reach(sent.length);
    }
    expect(peer.events).toEqual(sent);
  },
);

test('a reader that falls behind gets its events in order once it reads again', async () => {
  const { peer, engine, socket, sent, send } = await watch(['websocket']);
  engine.transport.ws.pause();
  while ((socket.conn as any).writeBuffer.length < 10) send('x'.repeat(60_000));
  engine.transport.ws.resume();
  // They take the queue while it drains, and go past it once it is empty.
  for (let more = 0; more < 200; more++) {
    send('x'.repeat(more % 3 ? 200 : 1));
    if (more % 2) await breathe();
  }
  await peer.reach(sent.length);
  expect(peer.events.map(({ seq }) => seq)).toEqual(sent.map(({ seq }) => seq));
});

test('ready-made frames do not pile up unseen behind a stalled reader', async () => {
  const { engine, socket, send } = await watch(['websocket']);
  const { ws } = engine.transport;
  ws.pause();
  for (let sent = 0; socket.connected && sent < 2000; sent++) {
    send('x'.repeat(60_000));
    dropStalledReaders(node.app.io);
  }
  expect(socket.connected).toBe(false);
  ws.terminate();
});

test('an idle WebSocket is handed its frame past Engine.IO, and a polling link is not', async () => {
  for (const [transport, queued] of [
    ['websocket', 0],
    ['polling', 1],
  ]) {
    const { peer, socket, send } = await watch([transport]);
    await peer.raw({});
    await breathe();
    const write = vi.spyOn(socket.conn, 'write');
    send('Draw!');
    expect(write).toHaveBeenCalledTimes(queued);
    await peer.reach(1);
  }
});

test('the libraries under Socket.IO are the pinned ones, against which the adapter was written', () => {
  const { dependencies } = createRequire(import.meta.url)('../package.json');
  let from = import.meta.url;
  for (const name of ['socket.io', 'engine.io', 'ws']) {
    from = createRequire(from).resolve(name);
    expect(from).toContain(`${name}@${dependencies[name]}${sep}`);
  }
});

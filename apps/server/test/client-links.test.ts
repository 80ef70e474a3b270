import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { connectClient, is, listenAnywhere, untilState } from './network';
import { useNode } from './nodes';
import { makeRoom } from './tables';

const node = useNode();

/** A proxy before the test's own server. It passes plain requests, and never answers an upgrade. */
async function holdingProxy() {
  const open = new Set<any>();
  const proxy = createServer((near) => {
    open.add(near.on('error', () => {}));
    const far = connect(Number(new URL(node.url).port), '127.0.0.1');
    open.add(far.on('error', () => {}));
    near.on('data', (bytes) => /upgrade: websocket/i.test(String(bytes)) || far.write(bytes));
    far.pipe(near);
  });
  const cut = () => open.forEach((end) => end.destroy());
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  return { url: `http://127.0.0.1:${await listenAnywhere(proxy)}`, cut };
}

test('behind a proxy that holds the WebSocket upgrade, a client polls, and comes back after a cut', async () => {
  const { roomId, keys } = await makeRoom(node);
  const proxy = await holdingProxy();
  const ann = await connectClient(proxy.url, roomId, keys.ann);
  expect(await ann.send({ type: 'chat.send', text: 'Through' })).toMatchObject({ ok: true });
  const dropped = untilState(ann, is('offline'));
  ann.reconnect();
  await dropped;
  proxy.cut();
  expect(await ann.send({ type: 'chat.send', text: 'Again' })).toMatchObject({ ok: true });
}, 30_000);

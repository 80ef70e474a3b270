import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { type Node, startNode } from './nodes';
import { newDevice } from './push-device';

const NEVER = 3_600_000;

/** Takes the place of every push service, on loopback. It answers with `replies` in turn, and then with 201. */
export async function startPushService() {
  const requests: { endpoint: string; headers: IncomingHttpHeaders; body: Buffer }[] = [];
  const replies: ((response: ServerResponse) => void)[] = [];
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    const endpoint = decodeURIComponent(request.url!.slice(1));
    requests.push({ endpoint, headers: request.headers, body: await buffer(request) });
    (replies.shift() ?? (() => response.writeHead(201).end()))(response);
    arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const toStandIn = (endpoint, init) => fetch(`${url}/${encodeURIComponent(endpoint)}`, init);
  const nodes: Node[] = [];

  return {
    url,
    requests,
    replies,
    nextRequest: () => once(arrivals, 'request'),
    /** A node whose pushes all come here, whatever their endpoint. */
    async startNode(times = {}, options = {}) {
      const pushSeams = { fetch: toStandIn, answerMs: NEVER, graceMs: NEVER, ...times };
      nodes.push(await startNode({ env: { WEB_PUSH: 'on' }, pushSeams, ...options }));
      return nodes.at(-1)!;
    },
    /** Subscribes a new device. `pushes` gives what it has got since the last call, once the nodes have sent all. */
    async subscribe(room, who, { endpoint = undefined, headers = {}, url = undefined } = {}) {
      const { subscription, decrypt } = newDevice(endpoint);
      const answer = await room.call('PUT /push', { key: room.keys[who], body: subscription, headers }, url);
      let taken = 0;
      async function pushes() {
        for (const { app } of nodes) await app.push!.drain();
        const own = requests.filter((request) => request.endpoint === subscription.endpoint);
        return own.slice(taken, (taken = own.length)).map(({ body }) => decrypt(body));
      }
      return { answer, subscription, pushes, bodies: async () => (await pushes()).map(({ body }) => body) };
    },
  };
}

import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const TOKEN = 'Zm9yLXRlc3RzLW9ubHk_not-a-real-token';
/** As a host would paste it. Only its id and its token are used. */
export const WEBHOOK = `https://discord.com/api/webhooks/123456789012345678/${TOKEN}`;

type Reply = (response: ServerResponse) => void;

export const reply =
  (status: number, body: object = {}, headers: Record<string, string> = {}): Reply =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

export const hang: Reply = () => {};

/** Takes Discord's place on loopback. It answers with `replies` in turn, and then with 200. */
export async function startStandIn() {
  const requests: { url: string; agent?: string; body: any; at: number }[] = [];
  const replies: Reply[] = [];
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => null);
    if (!body) return void response.destroy();
    requests.push({ url: request.url!, agent: request.headers['user-agent'], body, at: performance.now() });
    (replies.shift() ?? reply(200))(response);
    arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: { DISCORD_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/v10` },
    requests,
    replies,
    nextRequest: () => once(arrivals, 'request'),
    close() {
      server.close().closeAllConnections();
    },
  };
}

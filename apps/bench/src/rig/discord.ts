import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Api } from '@plot-armor/client';
import type { DiscordTopic } from '@plot-armor/protocol';
import type { Room } from './rooms';
import { HOST } from './run';

export interface StandIn {
  url: string;
  /** The bodies that it has taken, by the webhook's token. */
  posts: Map<string, string[]>;
  /** The tokens whose posts get no answer. */
  silent: Set<string>;
}

/** One request in so many is turned away with a 429. */
const LIMITED = 10;

async function start(): Promise<StandIn> {
  const [posts, silent] = [new Map<string, string[]>(), new Set<string>()];
  let requests = 0;
  const server = createServer(async (request, response) => {
    const token = /(\w+)\?/.exec(request.url!)![1]!;
    const body = await text(request).catch(() => null);
    if (body === null || silent.has(token)) return;
    if (++requests % LIMITED === 0) return void response.writeHead(429).end('{"retry_after":0.05}');
    if (!posts.get(token)?.push(body)) posts.set(token, [body]);
    response.end('{}');
  });
  await once(server.listen(0, HOST).unref(), 'listening');
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}`, posts, silent };
}

let standIn: Promise<StandIn> | undefined;

/** What every server of a run has in Discord's place. */
export function discordStandIn(): Promise<StandIn> {
  return (standIn ??= start());
}

/** Gives the webhook's token, which is as long as a key, so that a search for leaked keys finds it. */
export async function connectWebhook(url: string, room: Room, topics?: DiscordTopic[]): Promise<string> {
  const token = randomBytes(32).toString('hex');
  const answer = await new Api({ url }).call(`/api/rooms/${room.roomId}/discord`, {
    method: 'POST',
    token: room.seats[0].token,
    body: { url: `https://discord.com/api/webhooks/1/${token}`, topics },
  });
  if (!answer.ok) throw new Error(`The webhook was refused: ${answer.error.code}`);
  return token;
}

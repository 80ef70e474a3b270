import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { RoomAnswer } from '@plot-armor/protocol';
import { HEAVIEST } from '../games';
import { makeRoom } from '../rig/rooms';
import type { Server } from '../rig/servers';
import { DuelTable } from './contenders/plot-armor';
import { timed } from './figures';
import { memoryOf } from './usage';

export interface Cost {
  seconds: number;
  /** How far the server's resident memory rose, in megabytes. */
  memory: number;
  /** The milliseconds of each action in another room meanwhile. */
  waits: number[];
}

/** What some work costs the server, and a room that plays meanwhile. */
export async function besideAnotherRoom(server: Server, work: () => Promise<unknown>): Promise<Cost> {
  const other = await new DuelTable(server.url, await makeRoom(server.url, HEAVIEST.ruleset)).sit();
  await other.grow(200);
  const before = memoryOf(server.program.pid);
  let peak = before;
  const meter = setInterval(() => (peak = Math.max(peak, memoryOf(server.program.pid))), 10);
  const waits: number[] = [];
  let working = true;
  const play = async (): Promise<void> => {
    for (; working; await sleep(20)) waits.push(await timed(() => other.act()));
  };
  const playing = play();
  const took = await timed(work).finally(async () => {
    working = false;
    await playing;
    clearInterval(meter);
    await other.close();
  });
  return { seconds: took / 1000, memory: peak - before, waits };
}

interface Call {
  method?: string;
  body?: Buffer;
}

const SLICE = 65_536;

async function* slicesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += SLICE) {
    yield bytes.subarray(start, start + SLICE);
    await setImmediate();
  }
}

/** This thread also times the other room, so a body leaves in slices, and not with `fetch`, which copies it. */
async function call(url: string, { method, body }: Call, headers = {}): Promise<IncomingMessage> {
  const sent = request(url, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...headers,
      ...(body && { 'content-type': 'application/json', 'content-length': body.length }),
    },
  });
  Readable.from(body ? slicesOf(body) : []).pipe(sent);
  const [answer] = (await once(sent, 'response')) as [IncomingMessage];
  if (answer.statusCode! >= 300) throw new Error(`${url} was refused: ${await text(answer)}`);
  return answer;
}

/** Gives the length of the answer, and keeps none of it. */
export async function callRoom(
  { url }: Server,
  { roomId, token }: Pick<RoomAnswer, 'roomId' | 'token'>,
  path: string,
  what: Call = {},
): Promise<number> {
  const answer = await call(`${url}/api/rooms/${roomId}${path}`, what, { authorization: `Bearer ${token}` });
  let bytes = 0;
  for await (const chunk of answer) bytes += (chunk as Buffer).length;
  return bytes;
}

export async function importFile({ url }: Server, body: Buffer): Promise<RoomAnswer> {
  return (await json(await call(`${url}/api/rooms/import`, { body }))) as RoomAnswer;
}

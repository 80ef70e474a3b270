import { setTimeout as sleep } from 'node:timers/promises';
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

/** Gives the length of the answer, and keeps none of it. */
export async function callRoom(
  { url }: Server,
  { roomId, token }: Pick<RoomAnswer, 'roomId' | 'token'>,
  path: string,
  request: RequestInit = {},
): Promise<number> {
  const answer = await fetch(`${url}/api/rooms/${roomId}${path}`, {
    ...request,
    headers: { ...(request.headers as Record<string, string>), authorization: `Bearer ${token}` },
  });
  if (!answer.ok) throw new Error(`${path} was refused: ${await answer.text()}`);
  let bytes = 0;
  for await (const chunk of answer.body ?? []) bytes += chunk.length;
  return bytes;
}

export async function importFile({ url }: Server, body: Buffer<ArrayBuffer>): Promise<RoomAnswer> {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(`${url}/api/rooms/import`, { method: 'POST', headers, body });
  if (answer.status !== 201) throw new Error(`The import was refused: ${await answer.text()}`);
  return (await answer.json()) as RoomAnswer;
}

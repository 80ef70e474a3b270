import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomAnswer } from '@plot-armor/protocol';
import { HEAVIEST } from '../../games';
import { table as markdown } from '../../rig/markdown';
import { startPostgres } from '../../rig/postgres';
import { makeRoom } from '../../rig/rooms';
import { PRODUCT, type Server, startServer } from '../../rig/servers';
import { DuelTable } from '../contenders/plot-armor';
import { median, ratio, spread, timed } from '../figures';
import { longRoomFile } from '../long-room';
import type { Plan } from '../stand';
import { memoryOf } from '../usage';

const SIZES = [10_000, 100_000];
const WARM_UP = 2000;
const JOBS = ['Import', 'Export'] as const;

interface Cost {
  seconds: number;
  /** How far the server's resident memory rose, in megabytes. */
  memory: number;
  /** The milliseconds of each action in another room meanwhile. */
  waits: number[];
}

async function importFile({ url }: Server, body: Buffer<ArrayBuffer>): Promise<RoomAnswer> {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(`${url}/api/rooms/import`, { method: 'POST', headers, body });
  if (answer.status !== 201) throw new Error(`The import was refused: ${await answer.text()}`);
  return (await answer.json()) as RoomAnswer;
}

async function exportRoom({ url }: Server, { roomId, token }: RoomAnswer, atLeast: number): Promise<void> {
  const answer = await fetch(`${url}/api/rooms/${roomId}/export`, {
    headers: { authorization: `Bearer ${token}` },
  });
  let bytes = 0;
  for await (const chunk of answer.body!) bytes += chunk.length;
  if (bytes < atLeast) throw new Error(`The export has ${bytes} bytes, and the file had ${atLeast}`);
}

/** On a server that has just started and warmed up, so that no earlier work has left it memory to spare. */
async function costOf(
  server: Server,
  small: Buffer<ArrayBuffer>,
  work: () => Promise<unknown>,
): Promise<Cost> {
  await server.program.stop('SIGTERM');
  await server.program.start();
  await exportRoom(server, await importFile(server, small), small.length);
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
  const [took] = await Promise.all([timed(work).finally(() => (working = false)), play()]);
  clearInterval(meter);
  await other.close();
  return { seconds: took / 1000, memory: peak - before, waits };
}

export async function files({ rounds, nodeFlags }: Plan): Promise<void> {
  const small = await longRoomFile(WARM_UP);
  const samples = await Promise.all(SIZES.map(longRoomFile));
  const rows: (string | number)[][] = [];
  for (const database of ['Postgres', 'Embedded']) {
    const postgres = database === 'Postgres' ? await startPostgres() : undefined;
    const server = await startServer([...nodeFlags, PRODUCT], postgres?.url);
    const costs = { Import: SIZES.map((): Cost[] => []), Export: SIZES.map((): Cost[] => []) };
    for (let round = 0; round < rounds; round++) {
      for (const [size, file] of samples.entries()) {
        let room: RoomAnswer;
        costs.Import[size]!.push(
          await costOf(server, small, async () => (room = await importFile(server, file))),
        );
        costs.Export[size]!.push(await costOf(server, small, () => exportRoom(server, room, file.length)));
      }
    }
    await server.program.stop('SIGTERM');
    await postgres?.program.stop();

    for (const job of JOBS) {
      for (const [size, each] of costs[job].entries()) {
        const grown = (field: 'seconds' | 'memory'): string[] => {
          const [values, base] = [each, costs[job][0]!].map((list) => list.map((cost) => cost[field]));
          return [spread(values!), size > 0 ? ratio(values!, base) : ''];
        };
        const waits = each.flatMap((cost) => cost.waits);
        const file = [SIZES[size]!, samples[size]!.length / 1e6];
        rows.push([
          database,
          job,
          ...file,
          ...grown('seconds'),
          ...grown('memory'),
          median(waits),
          Math.max(...waits),
        ]);
      }
    }
  }
  const head = ['Database', 'What', 'Events', 'File MB', 'Seconds', '×', 'MB more memory', '×'];
  const others = ['ms for an action in another room', 'At worst'];
  console.log(`### Export and import\n\n${markdown([...head, ...others], rows)}\n`);
}

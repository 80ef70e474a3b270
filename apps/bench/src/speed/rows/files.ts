import type { RoomAnswer } from '@plot-armor/protocol';
import { table as markdown } from '../../rig/markdown';
import { startPostgres } from '../../rig/postgres';
import { PRODUCT, type Server, startServer } from '../../rig/servers';
import { median, ratio, spread } from '../figures';
import { longRoomFile } from '../long-room';
import { besideAnotherRoom, callRoom, type Cost, importFile } from '../neighbour';
import type { Plan } from '../stand';

const SIZES = [10_000, 100_000];
const WARM_UP = 2000;
const JOBS = ['Import', 'Export'] as const;

async function exportRoom(server: Server, room: RoomAnswer, atLeast: number): Promise<void> {
  const bytes = await callRoom(server, room, '/export');
  if (bytes < atLeast) throw new Error(`The export has ${bytes} bytes, and the file had ${atLeast}`);
}

/** On a server that has just started and warmed up, so that no earlier work has left it memory to spare. */
async function costOf(server: Server, small: Buffer, work: () => Promise<unknown>): Promise<Cost> {
  await server.program.stop('SIGTERM');
  await server.program.start();
  await exportRoom(server, await importFile(server, small), small.length);
  return besideAnotherRoom(server, work);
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

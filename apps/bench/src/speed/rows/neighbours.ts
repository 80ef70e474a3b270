import type { Plugin } from 'esbuild';
import { figure, table } from '../../rig/markdown';
import { type Postgres, startPostgres } from '../../rig/postgres';
import { scratchFolder } from '../../rig/run';
import { bundle, PRODUCT, type Server, startServer } from '../../rig/servers';
import { median, spread } from '../figures';
import { besideAnotherRoom, type Cost } from '../neighbour';
import { type Nuisance, NUISANCES } from '../nuisances';
import type { Plan } from '../stand';

/** The product ignores the snapshots of such a build. */
const anotherReferee: Plugin = {
  name: 'another-referee',
  setup: ({ initialOptions }) => void (initialOptions.define = { 'process.env.REFEREE_BUILD': '"another"' }),
};

interface Database {
  postgres?: Postgres;
  dataDir: string;
}

async function newDatabase(kind: string): Promise<Database> {
  return { postgres: kind === 'postgres' ? await startPostgres() : undefined, dataDir: scratchFolder() };
}

/** On a server that has just started, so that no earlier work has left it memory to spare. */
async function measure(
  nuisance: Nuisance,
  { postgres, dataDir }: Database,
  preparer: string,
  { nodeFlags }: Plan,
): Promise<Cost> {
  async function on<Value>(args: string[], work: (server: Server) => Promise<Value>): Promise<Value> {
    const server = await startServer(args, postgres?.url, dataDir);
    return work(server).finally(() => server.program.stop('SIGTERM'));
  }
  const work = await on([preparer], nuisance.prepare);
  return on([...nodeFlags, PRODUCT], (server) => besideAnotherRoom(server, () => work(server)));
}

export async function neighbours(plan: Plan): Promise<void> {
  const earlier = await bundle('apps/server/src/main.ts', [anotherReferee]);
  const rows: (string | number)[][] = [];
  for (const database of plan.databases) {
    const shared = await newDatabase(database);
    for (const nuisance of plan.cases.map((name) => NUISANCES[name]!)) {
      const costs: Cost[] = [];
      while (costs.length < plan.rounds)
        costs.push(await measure(nuisance, shared, nuisance.cold ? earlier : PRODUCT, plan));
      const of = (figure: (cost: Cost) => number): string => spread(costs.map(figure));
      const waits = [median(costs.flatMap(({ waits }) => waits)), of(({ waits }) => Math.max(...waits))];
      rows.push([
        database,
        nuisance.name,
        of(({ seconds }) => seconds),
        ...waits,
        of(({ memory }) => memory),
      ]);
      console.error(
        `  ${rows
          .at(-1)!
          .map((cell) => (typeof cell === 'number' ? figure(cell) : cell))
          .join(', ')}`,
      );
    }
    await shared.postgres?.program.stop();
  }
  const head = [
    'Database',
    'In one room',
    'Seconds',
    'ms for an action in another',
    'The longest',
    'MB above idle',
  ];
  console.log(`### Neighbours\n\n${table(head, rows)}\n`);
}

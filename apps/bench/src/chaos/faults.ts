import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '@plot-armor/referee/testing';
import { until } from '../rig/run';
import type { Cluster, EmbeddedCluster, Node } from './cluster';
import type { Findings } from './findings';
import type { Party } from './party';

export interface Scene<Kind extends Cluster = Cluster> {
  cluster: Kind;
  parties: Party[];
  chance: Chance;
  findings: Findings;
}

export const KILLS = 'Nodes killed';

/** Faults follow play and not the clock, so that a slow machine makes a run longer and no weaker. */
async function playResumes({ cluster, chance }: Scene): Promise<void> {
  const goals = cluster.nodes.map(({ served }) => served + chance.int(10, 40));
  await until('play on every node', () =>
    cluster.nodes.every(({ served }, index) => served >= goals[index]!),
  );
}

/** Its clients come back at once, as a page does when its network returns, and not after their back-off. */
async function revive({ parties, findings }: Scene, node: Node): Promise<void> {
  findings.count(KILLS);
  await node.program.start();
  for (const { url, connection } of parties.flatMap(({ witnesses }) => witnesses))
    if (url === node.url && connection.state.status === 'offline') connection.reconnect();
}

async function strike({ parties }: Scene, node: Node): Promise<void> {
  const clients = parties.flatMap(({ witnesses }) => witnesses.filter(({ url }) => url === node.url));
  // Frozen first, so that it dies with commands in its hands and its own writes half done.
  process.kill(node.program.pid, 'SIGSTOP');
  await until('a command in flight', () => clients.some(({ connection }) => connection.state.sending > 0));
  await node.program.stop('SIGKILL');
}

async function kill(scene: Scene, node: Node): Promise<void> {
  await strike(scene, node);
  await revive(scene, node);
}

async function restartPostgres({ cluster, parties, findings }: Scene, signal: NodeJS.Signals): Promise<void> {
  const clients = parties.flatMap(({ witnesses }) => witnesses);
  await cluster.postgres.program.stop(signal);
  await until('`unavailable`', () =>
    clients.some(({ connection }) => connection.state.status === 'unavailable'),
  );
  await cluster.postgres.program.start();
  findings.count(signal === 'SIGQUIT' ? 'Postgres crashes' : 'Postgres restarts');
}

async function cutConnections({ cluster, findings }: Scene, listening: boolean): Promise<void> {
  await until('a connection to cut', async () => {
    const cut = await cluster.postgres.sql`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = 'plot-armor' and (query ilike 'listen%') = ${listening}`;
    return cut.length > 0;
  });
  findings.count(listening ? 'Cuts of the listening connections' : 'Cuts of the other connections');
}

/** Holds the nodes' inserts up and kills a node meanwhile. Its rows may be stored after it is gone, unanswered. */
async function killInCommit(scene: Scene, node: Node): Promise<void> {
  await scene.cluster.postgres.sql.begin(async (sql) => {
    await sql`lock table commands in share mode`;
    await until(
      'a commit under way',
      async () => (await sql`select from pg_locks where not granted`).length > 0,
    );
    await sleep(scene.chance.int(50, 150));
    await node.program.stop('SIGKILL');
  });
  scene.findings.count('Kills with commits held up');
  await revive(scene, node);
}

/** Every kind of fault comes once in each series, in an order drawn from the seed. */
export async function rage(scene: Scene, kills: number): Promise<void> {
  const { cluster, chance, findings } = scene;
  const anyNode = (): Node => chance.pick(cluster.nodes)!;
  const faults = [
    () => kill(scene, anyNode()),
    () => killInCommit(scene, anyNode()),
    () => Promise.all(cluster.nodes.map((node) => kill(scene, node))),
    () => restartPostgres(scene, 'SIGINT'),
    () => restartPostgres(scene, 'SIGQUIT'),
    () => cutConnections(scene, true),
    () => cutConnections(scene, false),
  ];
  const moreKills = [...faults.slice(0, 3), ...faults.slice(0, 2)];
  while (findings.countOf(KILLS) < kills) {
    const series = findings.countOf(KILLS) === 0 ? [...faults] : [...faults, ...moreKills];
    while (series.length > 0) {
      await playResumes(scene);
      await series.splice(chance.int(0, series.length - 1), 1)[0]!();
    }
    console.error(
      `  ${findings.countOf(KILLS)} kills, ${findings.countOf('Commands acknowledged')} commands`,
    );
  }
  await playResumes(scene);
}

/** Before every second cut the node is only killed, so that the cut also meets what a recovery has left. */
export async function cutPower(scene: Scene<EmbeddedCluster>, cuts: number): Promise<void> {
  const { cluster, findings } = scene;
  const node = cluster.nodes[0]!;
  for (let cut = 1; cut <= cuts; cut++) {
    if (cut % 2 === 0) await playResumes(scene).then(() => kill(scene, node));
    await playResumes(scene);
    await strike(scene, node);
    cluster.cutPower();
    findings.count('Power cuts on the embedded database');
    await revive(scene, node);
    console.error(`  ${cut} power cuts, ${findings.countOf('Commands acknowledged')} commands`);
  }
  await playResumes(scene);
}

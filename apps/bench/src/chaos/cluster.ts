import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { cutPower, notingFlushes } from '../../../server/src/testing/power-cut.js';
import { type Postgres, startPostgres } from '../rig/postgres';
import { freePort, HOST, scratchFolder } from '../rig/run';
import { type Server, startServer } from '../rig/servers';

export interface Node extends Server {
  /** Commands acknowledged to the clients that keep to it. */
  served: number;
}

export interface Cluster {
  nodes: Node[];
  balancerUrl: string;
  /** Where the audit reads what the nodes have stored. */
  postgres: Postgres;
  /** Puts it there first, if the nodes have another database. */
  copyToPostgres?(): Promise<void>;
}

export interface EmbeddedCluster extends Cluster {
  /** Drops the writes that its node, which is dead, had not flushed. */
  cutPower(): void;
}

/** Hands each connection to the next node that takes it, as a proxy would. */
async function startBalancer(nodes: Node[]): Promise<string> {
  let turn = 0;
  function pass(near: Socket, [node, ...others]: Node[]): void {
    if (!node) return void near.destroy();
    const far = connect({ port: node.port, host: HOST, noDelay: true });
    const refused = (): void => pass(near, others);
    far.once('error', refused).once('connect', () => {
      far.off('error', refused).on('error', () => {});
      if (near.destroyed) return void far.destroy();
      far.on('close', () => near.destroy());
      near
        .on('close', () => far.destroy())
        .pipe(far)
        .pipe(near);
    });
  }
  const port = await freePort();
  const server = createServer({ noDelay: true }, (near) => {
    near.on('error', () => {});
    pass(near, turn++ % 2 ? nodes : nodes.toReversed());
  });
  await once(server.listen(port, HOST), 'listening');
  return `http://${HOST}:${port}`;
}

/** A node lives for seconds, which does not repay the optimising compilers. */
const QUICK_START = ['--no-opt', '--liftoff-only'];

/** Two nodes that start together on an empty Postgres. */
export async function startCluster(file: string): Promise<Cluster> {
  const postgres = await startPostgres();
  const start = async (): Promise<Node> => ({
    ...(await startServer([...QUICK_START, file], postgres.url)),
    served: 0,
  });
  const nodes = await Promise.all([start(), start()]);
  return { postgres, nodes, balancerUrl: await startBalancer(nodes) };
}

/** One node on a new embedded database. */
export async function startEmbedded(file: string): Promise<EmbeddedCluster> {
  const postgres = await startPostgres();
  const [dataDir, flushed] = [scratchFolder(), scratchFolder()];
  const node = {
    ...(await startServer([...QUICK_START, file], '', dataDir, notingFlushes(flushed))),
    served: 0,
  };
  return {
    postgres,
    nodes: [node],
    balancerUrl: node.url,
    cutPower: () => cutPower(dataDir, flushed),
    async copyToPostgres() {
      const backup = join(scratchFolder(), 'backup.sql');
      await node.operate('backup', backup);
      await postgres.sql.file(backup);
    },
  };
}

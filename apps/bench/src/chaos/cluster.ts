import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { type Postgres, startPostgres } from '../rig/postgres';
import { freePort, HOST } from '../rig/run';
import { type Server, startServer } from '../rig/servers';

export interface Node extends Server {
  /** Commands acknowledged to the clients that keep to it. */
  served: number;
}

export interface Cluster {
  postgres: Postgres;
  nodes: Node[];
  balancerUrl: string;
  served(url: string): void;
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

/** Two nodes that start together on an empty Postgres. */
export async function startCluster(file: string): Promise<Cluster> {
  const postgres = await startPostgres();
  // A node lives for seconds, which does not repay the optimising compiler.
  const args = ['--no-opt', file];
  const start = async (): Promise<Node> => ({ ...(await startServer(args, postgres.url)), served: 0 });
  const nodes = await Promise.all([start(), start()]);
  return {
    postgres,
    nodes,
    balancerUrl: await startBalancer(nodes),
    served(url) {
      for (const node of nodes) if (node.url === url) node.served++;
    },
  };
}

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Connection } from '@plot-armor/client';
import { onTestFinished } from 'vitest';

export async function listenAnywhere(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listenAnywhere(server);
  await once(server.close(), 'close');
  return port;
}

/** A link to one of the test's own servers, which the test can cut and mend. */
export async function cuttableLink(target: string) {
  const url = new URL(target);
  const { hostname, port } = url;
  const open = new Set<any>();
  let state = 'whole';
  const server = createServer((near) => {
    if (state === 'cut') return near.resetAndDestroy();
    const far = connect(Number(port || 5432), hostname);
    for (const [end, other] of [
      [near, far],
      [far, near],
    ]) {
      open.add(end.on('error', () => {}).on('close', () => other.destroy()));
    }
    near.pipe(far);
    far.on('data', (bytes) => state === 'whole' && near.write(bytes));
  });
  url.host = `127.0.0.1:${await listenAnywhere(server)}`;
  const cut = () => {
    state = 'cut';
    for (const end of open) end.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: url.href.replace(/\/$/, ''),
    cut,
    loseAnswers: () => (state = 'one way'),
    mend: () => (state = 'whole'),
  };
}

/** Waits until a client's state passes. */
export function untilState(connection, passes): Promise<any> {
  return new Promise((resolve) => {
    const look = (state) => passes(state) && resolve(state);
    connection.on('state', look);
    look(connection.state);
  });
}

export const is = (status) => (state) => state.status === status;

export async function connectClient(url, roomId, token, options = {}) {
  const connection = new Connection({ url, roomId, token, ...options });
  onTestFinished(() => connection.close());
  await untilState(connection, ({ status }) => status !== 'connecting');
  return connection;
}

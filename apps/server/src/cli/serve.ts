import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type AppOptions, buildApp } from '../app';
import { causeOf, Fatal } from '../fatal';
import { takeTasks } from '../operator/remote';
import { renewDiceIfRestored } from '../operator/tasks';
import { loadConverter } from '../pictures/to-webp';
import { localUrl, type Settings } from '../settings';
import { openDatabase } from '../store/database';

const STOP_MS = 8000;

async function listen(server: Server, host: string, port: number, prefix = ''): Promise<void> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (taken) throw new Fatal(`Port ${port} is already in use. Stop what uses it, or set ${prefix}PORT.`);
    throw new Fatal(`Cannot listen on ${host}:${port} (${prefix}HOST, ${prefix}PORT): ${causeOf(error)}.`);
  }
}

function forOthers({ publicUrl, host }: Settings, port: number): string {
  if (publicUrl) return `Others reach it at ${publicUrl}`;
  if (/^(127\.|localhost$|::1$)/.test(host))
    return 'Only this machine can reach it. To let others in, add --host 0.0.0.0 (after `npm start --`), or put HOST=0.0.0.0 in a .env file.';
  const addresses = Object.values(networkInterfaces())
    .flatMap((found) => found ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && ['0.0.0.0', '::', address].includes(host),
    );
  return addresses.map(({ address }) => `On your network: ${localUrl(address, port)}`).join('\n');
}

/** Runs the server until a signal stops it. */
export async function serve(
  settings: Settings,
  seams: Pick<AppOptions, 'dice' | 'rivalPause' | 'pushSeams'> = {},
): Promise<void> {
  // A full collection slows a full node for up to a second. With the heap free to grow to three times its size in
  // between, collections are rare, and memory is still predictable.
  setFlagsFromString('--heap-growing-percent=200');
  // Where the converter cannot load, everything else still works, and an upload reports the failure.
  const [database] = await Promise.all([openDatabase(settings), loadConverter().catch(() => {})]);
  const app = await buildApp({ settings, database, ...seams });
  let stopTasks: (() => void) | undefined;
  try {
    const renewed = await renewDiceIfRestored(app);
    if (renewed > 0)
      app.http.log.info({ rooms: renewed }, 'The database was restored, so its rooms have new dice');
    await listen(app.http.server, settings.host, settings.port);
    if (settings.metricsPort !== undefined) {
      await listen(app.metrics.server(), settings.metricsHost, settings.metricsPort, 'METRICS_');
    }
    const { port } = app.http.server.address() as AddressInfo;
    if (!settings.databaseUrl) stopTasks = await takeTasks({ ...app, settings: { ...settings, port } });
    const url = localUrl(settings.host, port);
    // People get a sentence, and programs get nothing but JSON.
    if (process.stdout.isTTY) console.log(`\nPlot Armor is ready at ${url}\n${forOthers(settings, port)}\n`);
    else app.http.log.info({ url }, `Plot Armor is ready at ${url}`);

    // The handlers stay, as npm passes on a Ctrl-C that the terminal has already sent.
    await new Promise((resolve) =>
      process.on('SIGINT', resolve).on('SIGTERM', resolve).on('SIGHUP', resolve),
    );
    setTimeout(() => process.exit(1), STOP_MS).unref();
  } finally {
    stopTasks?.();
    await app.close();
    await database.close();
  }
}

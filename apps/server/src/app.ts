import { setImmediate as breathe } from 'node:timers/promises';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { startChores } from './chores';
import { Bus, exchangeHints } from './cluster/bus';
import type { Context } from './context';
import { realDice } from './dice/real-dice';
import { Discord } from './discord/discord';
import { httpOptions, serveHttp } from './http/http';
import { readPages } from './http/pages';
import { Reads } from './http/reads';
import { transferPlaces } from './http/transfers';
import { PAGES_DIR } from './installation';
import { Metrics } from './metrics';
import { Autopilot, type Pause } from './autopilot/autopilot';
import { Push, type PushSeams } from './push/push';
import { failureReporter, RequestError } from './request-error';
import type { NotifierTimes } from './rooms/notifier';
import { type DiceFor, Rooms } from './rooms/rooms';
import { Storage } from './rooms/storage';
import type { Settings } from './settings';
import { Crowds } from './socket/crowds';
import { dropAllLinks } from './socket/engine-io';
import { serveSockets } from './socket/sockets';
import type { TableServer } from './socket/types';
import type { Database } from './store/database';
import { createStore, type Store } from './store/store';

/** Only the first two are for production. The rest are seams for tests, which no request or setting reaches. */
export interface AppOptions {
  settings: Settings;
  database: Database;
  dice?: DiceFor;
  rivalPause?: Pause;
  discordTimes?: NotifierTimes;
  pushSeams?: PushSeams;
  store?: Store;
  pagesDir?: string;
  logTo?: { write(line: string): void };
}

export interface App extends Context {
  http: FastifyInstance;
  io: TableServer;
  /** Answers the commands under way, then hangs up. The database stays open. */
  close(): Promise<void>;
}

/** Builds the server, without listening. */
export async function buildApp(options: AppOptions): Promise<App> {
  const {
    settings,
    database,
    dice = realDice,
    store = createStore(database),
    pagesDir = PAGES_DIR,
  } = options;
  const logger: FastifyServerOptions['logger'] = { level: settings.logLevel, stream: options.logTo };
  const http = Fastify({ logger, ...httpOptions(settings) });
  const report = failureReporter(http.log);
  const pages = readPages(pagesDir);
  const rooms = new Rooms({ store, storage: new Storage(store, settings), diceFor: dice, report });
  const bus = new Bus(database);
  const metrics = new Metrics();
  const { discordApiUrl } = settings;
  const discord = discordApiUrl ? new Discord(discordApiUrl, rooms, bus, options.discordTimes) : undefined;
  const push = settings.webPush ? new Push(rooms, bus, options.pushSeams) : undefined;
  const stop = new AbortController();
  const context: Context = {
    settings,
    store,
    rooms,
    bus,
    metrics,
    transfers: transferPlaces(),
    reads: new Reads(settings.rateLimits),
    discord,
    push,
    stopping: stop.signal,
    build: pages?.build ?? '',
    report,
  };

  exchangeHints(rooms, bus);
  await serveHttp(http, context, pages);
  const crowds = new Crowds();
  const io = serveSockets(http.server, context, crowds);
  const autopilot = new Autopilot(rooms, io, crowds, options.rivalPause);
  metrics.gauge('rooms', 'Rooms in memory', () => rooms.size);
  metrics.gauge('sockets', 'Connected sockets', () => io.sockets.sockets.size);
  metrics.gauge('peers', 'Other nodes that this one hears', () => bus.peers);
  metrics.gauge('stored_bytes', 'The storage of all rooms', () => rooms.storage.total);
  await rooms.storage.refresh();
  await discord?.webhooks.refresh();
  await push?.refresh();
  await http.ready();
  await bus.start();
  const stopChores = startChores(context, io, database.upkeep);

  async function close(): Promise<void> {
    stop.abort(new RequestError('unavailable'));
    stopChores();
    autopilot.stop();
    const closed = http.close();
    await rooms.drain();
    await breathe();
    dropAllLinks(io);
    // A request or a peer that never finishes must not hold the server up.
    const impatience = setTimeout(() => http.server.closeAllConnections(), 2000);
    await closed;
    clearTimeout(impatience);
    await rooms.drain();
    await Promise.all([discord?.stop(), push?.stop()]);
    await bus.stop();
  }

  return { ...context, http, io, close };
}

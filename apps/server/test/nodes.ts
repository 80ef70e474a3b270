import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { type AppOptions, buildApp } from '../src/app';
import { readSettings } from '../src/settings';
import { createStore } from '../src/store/store';
import { seededDice } from '../src/testing/seeded-dice';
import { sharedDatabase } from './databases';

type Options = Partial<AppOptions> & { env?: Record<string, string>; deaf?: boolean };

async function launch({ env = {}, deaf = false, ...options }: Options) {
  const shared = options.database ?? (await sharedDatabase());
  // A deaf node gets no hints, and learns of other nodes' rows only by reading the log.
  const database = deaf ? { ...shared, listen: async () => async () => {} } : shared;
  const { dice, script } = seededDice('seed');
  const logged: string[] = [];
  const app = await buildApp({
    settings: readSettings({
      RATE_LIMITS: 'off',
      DISCORD_API_URL: 'off',
      WEB_PUSH: 'off',
      LOG_LEVEL: 'debug',
      ...env,
    }),
    dice,
    store: createStore(database),
    logTo: { write: (line) => logged.push(line) },
    pagesDir: '',
    ...options,
    database,
  });
  const url = await app.http.listen({ host: '127.0.0.1', port: 0 });
  let closing;
  return { app, url, script, logged, close: () => (closing ??= app.close()) };
}

export type Node = Awaited<ReturnType<typeof launch>>;

/** A server in this process for one test. */
export async function startNode(options: Options = {}) {
  const node = await launch(options);
  onTestFinished(node.close);
  return node;
}

/** A server in this process for all the tests of a file. */
export function useNode(options: Options = {}) {
  const node = {} as Node;
  beforeAll(async () => void Object.assign(node, await launch(options)));
  afterAll(() => node.close());
  return node;
}

/** Holds the next call of a store's method until `release` is called, with what to do in its place. */
export function holdNext(part, method) {
  const real = part[method];
  return new Promise<{ release(instead?): void }>((arrived) => {
    part[method] = async (...values) => {
      part[method] = real;
      const instead = await new Promise<any>((release) => arrived({ release }));
      return instead ? instead(() => real(...values)) : real(...values);
    };
  });
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@plot-armor/client';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { serverBundle } from '../../../../scripts/steps.js';
import { root } from '../../../../scripts/tools.js';
import { Program } from './program';
import { atExit, freePort, HOST, scratchFolder } from './run';

export interface Server {
  url: string;
  port: number;
  program: Program;
}

export const PRODUCT = join(root, 'apps/server/dist/main.js');

/** Bundles a server as the product is bundled, and as deep in the tree, so that it finds the migrations. */
export async function bundle(entry: string, plugins: Plugin[] = []): Promise<string> {
  const outdir = join(root, `apps/bench/.bundle-${process.pid}`);
  atExit(() => rmSync(outdir, { recursive: true, force: true }));
  await build({ ...(serverBundle(entry, outdir) as BuildOptions), entryNames: 'main', plugins });
  return join(outdir, 'main.js');
}

/** `args` are Node's: its flags, then the server's file. */
export async function startServer(args: string[], databaseUrl = ''): Promise<Server> {
  const port = await freePort();
  const env = {
    NODE_ENV: 'production',
    HOST,
    PORT: `${port}`,
    DATABASE_URL: databaseUrl,
    DATA_DIR: scratchFolder(),
    RATE_LIMITS: 'off',
  };
  const program = new Program({
    command: process.execPath,
    args,
    options: { env },
    ready: /is ready/,
    fatal: 'SIGKILL',
  });
  await program.start();
  return { url: `http://${HOST}:${port}`, port, program };
}

export async function valueOf<Value>(call: Promise<Result<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(`The server answered ${result.status} ${result.error.code}`);
  return result.value;
}

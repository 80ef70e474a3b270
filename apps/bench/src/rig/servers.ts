import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@plot-armor/client';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { serverBundle } from '../../../../scripts/steps.js';
import { root } from '../../../../scripts/tools.js';
import { discordStandIn } from './discord';
import { Program } from './program';
import { atExit, freePort, HOST, scratchFolder } from './run';

export interface Server {
  url: string;
  port: number;
  program: Program;
  dataDir: string;
  /** Runs one of the operator's commands with the server's settings, and drops what it prints. */
  operate(...args: string[]): Promise<void>;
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
export async function startServer(
  args: string[],
  databaseUrl = '',
  dataDir = scratchFolder(),
  moreEnv: Record<string, string> = {},
): Promise<Server> {
  const port = await freePort();
  const env = {
    NODE_ENV: 'production',
    HOST,
    PORT: `${port}`,
    DATABASE_URL: databaseUrl,
    DATA_DIR: dataDir,
    RATE_LIMITS: 'off',
    DISCORD_API_URL: (await discordStandIn()).url,
    DAILY_BACKUPS: '0',
    ...moreEnv,
  };
  // Away from the checkout's .env file.
  const options = { env, cwd: dataDir };
  const program = new Program({
    command: process.execPath,
    args,
    options,
    ready: /is ready/,
    fatal: 'SIGKILL',
  });
  await program.start();
  async function operate(...command: string[]): Promise<void> {
    const child = spawn(process.execPath, [args.at(-1)!, ...command], {
      ...options,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if ((await once(child, 'exit'))[0] !== 0) throw new Error(`plot-armor ${command.join(' ')} failed`);
  }
  return { url: `http://${HOST}:${port}`, port, program, dataDir, operate };
}

export async function valueOf<Value>(call: Promise<Result<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(`The server answered ${result.status} ${result.error.code}`);
  return result.value;
}

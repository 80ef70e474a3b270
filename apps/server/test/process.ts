import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { emptyPostgres, POSTGRES } from './databases';
import { PRODUCT, QUICK_START, startSite } from './site';

/** Runs the built `plot-armor` command to its end. */
export function plotArmor(
  args,
  env = {},
  cwd = tmpdir(),
): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const settings = { cwd, env: { PATH: process.env.PATH, PORT: '0', DISCORD_API_URL: 'off', ...env } };
    execFile(
      process.execPath,
      [...QUICK_START, fileURLToPath(PRODUCT), ...args],
      settings,
      (error, stdout, stderr) => resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/** A process on an empty database of the kind under test, for one test. `env` reaches the same database. */
export async function ownSite(options: any = {}) {
  const DATABASE_URL = options.env?.DATABASE_URL ?? (POSTGRES ? await emptyPostgres('site') : '');
  const site = await startSite({ ...options, env: { DATABASE_URL, ...options.env } });
  onTestFinished(site.stop);
  return Object.assign(site, { env: { DATABASE_URL, DATA_DIR: site.dataDir } });
}

import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { stop } from '../../../../scripts/tools.js';
import { Program } from './program';
import { freePort, HOST, scratchFolder } from './run';

export interface Postgres {
  url: string;
  program: Program;
  /** The run's own connection, which is open only while it is in use. */
  sql: postgres.Sql;
}

const DEBIAN = '/usr/lib/postgresql';

export function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((v) => join(DEBIAN, v, 'bin')),
  ];
  const bin = folders.find((folder) => existsSync(join(folder, 'initdb')));
  return bin ? join(bin, name) : stop('This run starts its own Postgres. Install one, with initdb on PATH.');
}

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid: uid!, gid: gid! };
}

/** A new cluster with the default settings, so every commit is flushed to disk. */
export async function startPostgres(): Promise<Postgres> {
  const folder = scratchFolder();
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const setUp = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(postgresProgram('initdb'), setUp, options);
  const port = await freePort();
  const program = new Program({
    command: postgresProgram('postgres'),
    args: ['-D', 'data', '-h', HOST, '-p', `${port}`, '-k', ''],
    options,
    ready: /ready to accept connections/,
    fatal: 'SIGQUIT',
  });
  await program.start();
  const url = `postgres://postgres@${HOST}:${port}/postgres`;
  return { url, program, sql: postgres(url, { max: 1, idle_timeout: 0.1, backoff: () => 0.05 }) };
}

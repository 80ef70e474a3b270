import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import postgres from 'postgres';
import { openDatabase } from '../src/store/database';
import { copyEmptyDatabase } from '../src/testing/data-template';

/** A Postgres server on which the tests may create databases. Without it they use the embedded one. */
export const POSTGRES = process.env.TEST_DATABASE_URL || undefined;
const WORKER = process.env.VITEST_POOL_ID;

/** An empty database on that server, in place of the one that the last run left. */
export async function emptyPostgres(purpose: string, options = '') {
  const name = `plot_armor_test_${purpose}_${WORKER}`;
  const sql = postgres(POSTGRES!, { onnotice() {} });
  await sql.unsafe(`drop database if exists ${name} with (force)`);
  await sql.unsafe(`create database ${name} ${options}`);
  await sql.end();
  return Object.assign(new URL(POSTGRES!), { pathname: name }).href;
}

async function open() {
  const dataDir = fileURLToPath(new URL(`../node_modules/.cache/worker-${WORKER}`, import.meta.url));
  if (POSTGRES) return openDatabase({ databaseUrl: await emptyPostgres('shared'), dataDir });
  rmSync(dataDir, { recursive: true, force: true });
  await copyEmptyDatabase(dataDir);
  return openDatabase({ dataDir });
}

/** One for all the files that this worker runs. */
export function sharedDatabase(): ReturnType<typeof open> {
  return ((globalThis as any).sharedDatabase ??= open());
}

export async function query(text: string): Promise<any[]> {
  const result: any = await (await sharedDatabase()).db.execute(text);
  return [...(result.rows ?? result)];
}

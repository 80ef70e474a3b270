import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS_DIR } from '../installation';

const CACHE = join(MIGRATIONS_DIR, '../node_modules/.cache/plot-armor');
const TEMPLATE = join(CACHE, 'empty-database');

/** The embedded database's first set-up takes many seconds, so tests do it once and copy the result. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  if (existsSync(join(dataDir, 'postgres'))) return;
  if (!existsSync(TEMPLATE)) {
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(`${TEMPLATE}-`);
    const { PGlite } = await import('@electric-sql/pglite');
    await (await PGlite.create(draft)).close();
    // Another test process may have got there first.
    if (!existsSync(TEMPLATE)) renameSync(draft, TEMPLATE);
    rmSync(draft, { recursive: true, force: true });
  }
  cpSync(TEMPLATE, join(dataDir, 'postgres'), { recursive: true });
}

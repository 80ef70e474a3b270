import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { causeOf, Fatal } from '../fatal';
import { MIGRATIONS_DIR } from '../installation';
import { CHANNEL, type Database } from './database';
import { lockFolder } from './lock';

/** A first set-up that is cut short leaves a folder that will not open, so it gets its name only when whole. */
async function setUp(folder: string): Promise<void> {
  if (process.stdout.isTTY) console.log(`Setting up the database in ${folder}…`);
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

async function open(dataDir: string): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // Two processes on one folder would silently lose rows.
  const unlock = await lockFolder(dataDir);
  if (!unlock)
    throw new Fatal(`The data folder ${dataDir} is in use by another Plot Armor. Stop it, or set DATA_DIR.`);
  const folder = join(dataDir, 'postgres');
  if (!existsSync(folder)) await setUp(folder);
  const client = await PGlite.create(folder);
  // Nothing gathers statistics here. Without them, each page of a log would be found by sorting all the rest.
  await client.exec('set enable_bitmapscan = off');
  const db = drizzle(client);
  await migrate(db, { migrationsFolder: MIGRATIONS_DIR });
  return {
    db,
    notify: (note) => client.query('select pg_notify($1, $2)', [CHANNEL, note]),
    async listen(onNote, onListening) {
      const stop = await client.listen(CHANNEL, onNote);
      onListening();
      return () => stop();
    },
    // Nothing vacuums the embedded database by itself, and replaced snapshots would fill the disk.
    tidy: () => client.exec('vacuum snapshots, pictures'),
    async close() {
      await client.close();
      await unlock();
    },
  };
}

export function openEmbedded(dataDir: string): Promise<Database> {
  return open(dataDir).catch((error: unknown) => {
    if (error instanceof Fatal) throw error;
    throw new Fatal(`Cannot open the data folder ${dataDir} (DATA_DIR): ${causeOf(error)}.`);
  });
}

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { createNanoEvents } from 'nanoevents';
import { causeOf, Fatal, FolderInUse } from '../../fatal';
import type { Database, Db } from '../database';
import {
  checkSpace,
  flush,
  flushTree,
  freeBytes,
  isHeldByFirstVersion,
  lockFolder,
  type Unlock,
} from '../disk';
import { migrate } from '../migrate';
import { EmbeddedClient } from './client';

/** Of the pinned PGlite. It cannot read a folder that another major version wrote. */
export const POSTGRES_MAJOR = '19';
const WAL_SEGMENT = 2 ** 24;
const RESTORE = 'put back a backup with `plot-armor restore FILE`';

function drizzleOver(client: EmbeddedClient): Db {
  return drizzle({ client: client as unknown as PGlite });
}

/** Two processes on one folder would silently lose rows. Gives the function that lets go. */
async function claim(dataDir: string): Promise<Unlock> {
  if (mkdirSync(dataDir, { recursive: true, mode: 0o700 })) flush(dirname(dataDir));
  const unlock = !(await isHeldByFirstVersion(dataDir)) && (await lockFolder(dataDir));
  if (unlock) return unlock;
  throw new FolderInUse(
    `The data folder ${dataDir} is in use by another Plot Armor. Stop it, or set DATA_DIR.`,
  );
}

/** A set-up that is cut short leaves a folder that will not open, so it is made under another name, which this gives. */
async function draft(folder: string, fill: (db: Db) => Promise<unknown>): Promise<string> {
  const path = `${folder}.new`;
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  remove();
  const client = new EmbeddedClient(path);
  try {
    await fill(drizzleOver(client)).finally(() => client.close());
    flushTree(path);
  } catch (error) {
    remove();
    throw error;
  }
  return path;
}

async function start(client: EmbeddedClient, folder: string): Promise<Db> {
  if (!existsSync(folder)) {
    if (process.stdout.isTTY) console.log(`Setting up the database in ${folder}…`);
    renameSync(await draft(folder, migrate), folder);
    flush(dirname(folder));
  }
  const major = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (/^\d+$/.test(major) && major !== POSTGRES_MAJOR) {
    throw new Fatal(
      `The database in ${folder} was written by Postgres ${major}, and this Plot Armor has Postgres ${POSTGRES_MAJOR}. ` +
        `Run \`plot-armor backup FILE\` with the Plot Armor that wrote it, or take the newest file in the backups folder beside it. Then ${RESTORE}.`,
    );
  }
  const db = drizzleOver(client);
  await migrate(db);
  return db;
}

/** `free` is a seam for tests. */
export async function openEmbedded(dataDir: string, free = freeBytes): Promise<Database> {
  const folder = join(dataDir, 'postgres');
  const client = new EmbeddedClient(folder);
  let unlock: Unlock | undefined;
  async function close(): Promise<void> {
    await client.close();
    await unlock?.();
  }

  let db: Db;
  try {
    unlock = await claim(dataDir);
    db = await start(client, folder);
  } catch (error) {
    await close();
    if (error instanceof Fatal) throw error;
    const advice = unlock ? ` If the disk is not full, the database may be damaged: ${RESTORE}.` : '';
    throw new Fatal(`Cannot open the data folder ${dataDir} (DATA_DIR): ${causeOf(error)}.${advice}`);
  }

  async function vacuum(): Promise<void> {
    for (const table of ['commands', 'pictures', 'snapshots', 'bulletins', 'rooms'])
      await client.query(`vacuum ${table}`);
  }

  // No other process has this database, so notes need not pass through it.
  const notes = createNanoEvents<{ note(text: string): void }>();
  return {
    db,
    copyId: `${statSync(join(folder, 'PG_VERSION')).birthtimeMs}`,
    notify: async (text) => setImmediate(() => notes.emit('note', text)),
    async listen(onNote, onListening) {
      const stop = notes.on('note', onNote);
      onListening();
      return async () => stop();
    },
    upkeep: {
      checkSpace: () => checkSpace(dataDir, 0, free),
      async checkpointIfDue() {
        const due = `select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${WAL_SEGMENT}`;
        if ((await client.query(due)).rows.length === 0) return;
        // Every room waits for a vacuum, which takes as long as there are new pages. So they never pile up.
        await vacuum();
        await client.query('checkpoint');
      },
      vacuum,
    },
    close,
  };
}

/** Puts a new database, which `fill` fills, in the place of the folder's. Gives where the old one now lies. */
export async function replaceEmbedded(
  dataDir: string,
  fill: (db: Db) => Promise<unknown>,
): Promise<string | undefined> {
  const unlock = await claim(dataDir);
  try {
    const folder = join(dataDir, 'postgres');
    const made = await draft(folder, fill);
    const aside = existsSync(folder) ? `${folder}.replaced-${Date.now()}` : undefined;
    if (aside) renameSync(folder, aside);
    renameSync(made, folder);
    flush(dataDir);
    return aside;
  } finally {
    await unlock();
  }
}

import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline as connect, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { sql } from 'drizzle-orm';
import split from 'split2';
import { causeOf, Fatal } from '../fatal';
import type { Settings } from '../settings';
import { loadBackup, writeBackup } from '../store/backup';
import type { Db } from '../store/database';
import { checkSpace, flush, lockFolder } from '../store/disk';
import { hasTable, migrate, TABLES } from '../store/migrate';
import type { Store } from '../store/store';

const DAILY = /^daily-[\d-]+\.sql$/;

/** Unlike `readline`, this reads no further ahead than one line, and a line may be a whole picture. */
export function linesOf(input: Readable): AsyncIterable<string> {
  // A failure reaches the reader through the last stream.
  return connect(input, split({ readableHighWaterMark: 1 }), () => {});
}

/** The file gets its name only when it is whole and on the disk. It holds every secret, so only its owner reads it. */
export async function saveBackup(text: AsyncIterable<string>, file: string): Promise<void> {
  const draft = `${file}.part`;
  try {
    await pipeline(text, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
    flush(dirname(file));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error instanceof Fatal ? error : new Fatal(`Cannot write the backup ${file}: ${causeOf(error)}.`);
  }
}

/** Makes one if today has none, and then deletes the oldest. Gives the new file. */
export async function backUpDaily(
  { settings, store }: { settings: Pick<Settings, 'dataDir' | 'dailyBackups'>; store: Store },
  now = new Date(),
): Promise<string | undefined> {
  // An empty database must not push out the backups of a full one.
  if (settings.dailyBackups === 0 || (await store.rooms.ids()).length === 0) return undefined;
  const folder = join(settings.dataDir, 'backups');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Nodes may share the folder, and one of them makes the day's backup.
  const unlock = await lockFolder(folder);
  if (!unlock) return undefined;
  try {
    const names = (await readdir(folder)).sort();
    const kept = names.filter((name) => DAILY.test(name)).map((name) => join(folder, name));
    const file = join(folder, `daily-${now.toISOString().slice(0, 10)}.sql`);
    if (kept.includes(file)) return undefined;
    for (const name of names) if (/^daily-.*\.part$/.test(name)) await rm(join(folder, name));
    // In base64, pictures take a third more.
    checkSpace(folder, (await store.usage.total()) * (4 / 3));
    await saveBackup(writeBackup(store), file);
    for (const old of [...kept, file].slice(0, -settings.dailyBackups)) await rm(old);
    return file;
  } finally {
    await unlock();
  }
}

/** Tables that a start has made and nobody has used count as an empty database. */
async function clear(db: Db): Promise<void> {
  if (!(await hasTable(db, 'commands'))) return;
  if (
    (
      await db
        .select({ one: sql`1` })
        .from(sql`rooms`)
        .limit(1)
    ).length > 0
  )
    throw new Fatal('The database in DATABASE_URL has rooms. Restore into an empty one.');
  await db.execute(sql.raw(`drop table if exists ${TABLES.join(', ')}`));
}

/** All or nothing. `-` is standard input. Gives the folder to which the embedded database that it replaces was moved. */
export async function restoreBackup(
  { databaseUrl, dataDir }: Settings,
  file: string,
): Promise<string | undefined> {
  if (file !== '-' && !(await stat(file).catch(() => null))?.isFile())
    throw new Fatal(`There is no file ${file}.`);
  async function fill(db: Db): Promise<void> {
    await db.transaction(async (transaction) => {
      await clear(transaction);
      await loadBackup(transaction, linesOf(file === '-' ? process.stdin : createReadStream(file)), file);
    });
    await migrate(db);
  }
  if (!databaseUrl) return (await import('../store/embedded/open')).replaceEmbedded(dataDir, fill);
  await (await import('../store/postgres')).withPostgres(databaseUrl, fill);
  return undefined;
}

// Drizzle's own migrator keeps one list for every app in a database, and skips all that is older than its newest line.
import { getTableName, type SQL, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { MIGRATIONS_DIR } from '../installation';
import type { Db } from './database';
import * as schema from './schema';

const LOCK = 0x61726d72;
const LIST = 'plot_armor_migrations';
const MAKE_LIST = `create table if not exists ${LIST} (written_at bigint primary key)`;
export const TABLES = [LIST, ...Object.values(schema).map(getTableName)];
/** Version 0.1 noted its migrations there. */
const DRIZZLE_LIST = 'drizzle.__drizzle_migrations';

/** Each is known by the time at which it was written. */
function migrations(): { writtenAt: number; statements: string[]; note: string }[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_DIR }).map(({ folderMillis, sql }) => ({
    writtenAt: folderMillis,
    statements: sql,
    note: `insert into ${LIST} values (${folderMillis})`,
  }));
}

/** What makes today's tables in an empty database. */
export function schemaStatements(): string[] {
  return [MAKE_LIST, ...migrations().flatMap(({ statements, note }) => [...statements, note])];
}

/** The first column of a query's rows, on either driver. */
async function column(db: Db, query: SQL): Promise<unknown[]> {
  const rows = await db.select({ value: sql`value` }).from(sql`(${query}) as found(value)`);
  return rows.map(({ value }) => value);
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  return (await column(db, sql`select to_regclass(${name}) is not null`))[0] === true;
}

/** Nodes that start together take turns. The lock ends with the transaction, so a pooler cannot keep it. */
export function migrate(db: Db): Promise<void> {
  return db.transaction(async (transaction) => {
    const run = (text: string): Promise<unknown> => transaction.execute(sql.raw(text));
    const times = async (query: string): Promise<number[]> =>
      (await column(transaction, sql.raw(query))).map(Number);
    await run(`set local lock_timeout = '60s'`);
    await run(`select pg_advisory_xact_lock(${LOCK})`);
    await run(MAKE_LIST);
    const noted = await times(`select written_at from ${LIST}`);
    const older =
      noted.length === 0 &&
      (await hasTable(transaction, 'commands')) &&
      (await hasTable(transaction, DRIZZLE_LIST));
    const applied = older ? await times(`select created_at from ${DRIZZLE_LIST}`) : [];
    for (const { writtenAt, statements, note } of migrations()) {
      if (noted.includes(writtenAt)) continue;
      if (!applied.includes(writtenAt)) for (const statement of statements) await run(statement);
      await run(note);
    }
  });
}

import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { causeOf, Fatal } from '../fatal';
import { MIGRATIONS_DIR } from '../installation';
import { CHANNEL, type Database } from './database';

const MIGRATION_LOCK = 0x706c6f74;
const OPTIONS = {
  onnotice: (): void => {},
  connect_timeout: 5,
  connection: { application_name: 'plot-armor' },
};

/** On one connection and under a lock, so that nodes which start together take turns. */
async function migrateInTurn(url: string): Promise<void> {
  const sql = postgres(url, { ...OPTIONS, max: 1 });
  try {
    const [{ server_encoding: encoding }] = await sql<[{ server_encoding: string }]>`show server_encoding`;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and it must be UTF8`);
    await sql`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(sql), { migrationsFolder: MIGRATIONS_DIR });
  } finally {
    await sql.end({ timeout: 1 });
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await migrateInTurn(url).catch((error: unknown) => {
    throw new Fatal(`Cannot use the database in DATABASE_URL: ${causeOf(error)}.`);
  });
  const sql = postgres(url, {
    ...OPTIONS,
    max: 10,
    // A database that has gone quiet must turn into `unavailable`, not into a wait without end.
    query_timeout: 8,
    cancel_timeout: 1,
    backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 1),
  });
  return {
    db: drizzle(sql),
    notify: (note) => sql.notify(CHANNEL, note),
    listen: async (onNote, onListening) => (await sql.listen(CHANNEL, onNote, onListening)).unlisten,
    close: () => sql.end({ timeout: 5 }),
  };
}

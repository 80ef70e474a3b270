import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { causeOf, Fatal } from '../fatal';
import { CHANNEL, type Database, type Db } from './database';
import { migrate } from './migrate';

const OPTIONS = {
  onnotice: (): void => {},
  connect_timeout: 5,
  // Behind a pooler in transaction mode, the answer to a query that is sent behind another can get lost.
  max_pipeline: 1,
  connection: { application_name: 'plot-armor' },
};

/** Hosted databases put these in their URLs for Prisma and other clients. Postgres would refuse them. */
const FOR_OTHERS = [
  'pgbouncer',
  'supa',
  'schema',
  'connection_limit',
  'pool_timeout',
  'socket_timeout',
  'statement_cache_size',
  'sslaccept',
  'uselibpqcompat',
];

/** The URL as the driver takes it. Only its query is read, as a list of hosts is more than `URL` can parse. */
export function driverUrl(url: string): string {
  const [address, search] = url.split(/\?(.*)/s);
  const query = new URLSearchParams(search);
  if ((query.get('schema') ?? 'public') !== 'public')
    throw new Error('its schema must be public. Give Plot Armor a database of its own');
  // A pooler in transaction mode may not keep prepared statements.
  if (query.get('pgbouncer') === 'true' || query.has('supa')) query.set('prepare', 'false');
  for (const name of FOR_OTHERS) query.delete(name);
  return query.size > 0 ? `${address}?${query}` : address!;
}

/** Does work that may take long, on a connection of its own. */
export async function withPostgres(url: string, work: (db: Db) => Promise<void>): Promise<void> {
  let sql: postgres.Sql | undefined;
  try {
    sql = postgres(driverUrl(url), { ...OPTIONS, max: 1 });
    const [{ server_encoding: encoding }] = await sql<[{ server_encoding: string }]>`show server_encoding`;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and it must be UTF8`);
    await work(drizzle(sql));
  } catch (error) {
    throw error instanceof Fatal
      ? error
      : new Fatal(`Cannot use the database in DATABASE_URL: ${causeOf(error)}.`);
  } finally {
    await sql?.end({ timeout: 1 });
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await withPostgres(url, migrate);
  const sql = postgres(driverUrl(url), {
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

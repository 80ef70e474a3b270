import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Settings } from '../settings';

export type Db = PgDatabase<PgQueryResultHKT>;

/** What a Postgres server does by itself, and the embedded database does not. */
export interface Upkeep {
  /** Throws when the disk has too little space to write to. */
  checkSpace(): void;
  /** Lets go of the WAL, if enough of it has been written. */
  checkpointIfDue(): Promise<void>;
  /** Frees the space of deleted rows. */
  vacuum(): Promise<void>;
}

export interface Database {
  db: Db;
  /** Sends a note to every node on this database, this one included. It may be lost. */
  notify(note: string): Promise<unknown>;
  /** `onListening` is called at once and after each reconnection. The result stops listening. */
  listen(onNote: (note: string) => void, onListening: () => void): Promise<() => Promise<void>>;
  upkeep?: Upkeep;
  /** Differs between the embedded database's folder and a copy of it. */
  copyId?: string;
  close(): Promise<void>;
}

export const CHANNEL = 'plot_armor';

/** Opens the database and brings its schema up to date. */
export async function openDatabase(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>): Promise<Database> {
  if (settings.databaseUrl) return (await import('./postgres')).openPostgres(settings.databaseUrl);
  return (await import('./embedded/open')).openEmbedded(settings.dataDir);
}

// A database that was put back from a backup would deal again the dice that its players have seen since. To notice
// that, one row holds what no dump or copy keeps: the log table's oid, and the transaction that wrote the row.
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from './database';
import { origin } from './schema';

export interface OriginStore {
  /** `unknown` for a database that is new, or that version 0.1 wrote. */
  check(): Promise<'original' | 'restored' | 'unknown'>;
  /** From now on this copy counts as the original. */
  mark(): Promise<void>;
}

/** `copyId` tells the embedded database's folder from a copy of its files. */
export function originStore(db: Db, copyId = ''): OriginStore {
  const markOf = (transaction: SQL): SQL =>
    sql`concat_ws(' ', 'commands'::regclass::oid, ${transaction}, ${copyId}::text)`;
  return {
    async check() {
      const rows = await db.select({ fits: sql<boolean>`mark = ${markOf(sql`xmin`)}` }).from(origin);
      if (rows.length === 0) return 'unknown';
      return rows.every(({ fits }) => fits) ? 'original' : 'restored';
    },
    mark: () =>
      db.transaction(async (transaction) => {
        await transaction.delete(origin);
        // A row's xmin is the low 32 bits of its transaction's number.
        await transaction.insert(origin).values({ mark: markOf(sql`txid_current() % 4294967296`) });
      }),
  };
}

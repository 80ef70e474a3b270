// A backup is plain SQL with one statement to a line, which `plot-armor restore` and psql both read.
import { sql } from 'drizzle-orm';
import { causeOf, Fatal } from '../fatal';
import { VERSION } from '../installation';
import { nextTurn } from '../turns';
import type { Db } from './database';
import { schemaStatements } from './migrate';
import type { Store } from './store';

const FIRST_LINE = '-- Plot Armor backup';
const LAST_LINE = 'commit;';

function literal(value: string | number | boolean | null): string {
  return typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
}

function insert(table: string, rows: Record<string, Parameters<typeof literal>[0]>[]): string {
  const values = rows.map((row) => `(${Object.values(row).map(literal).join(', ')})`);
  return `insert into ${table} (${Object.keys(rows[0]!).join(', ')}) values ${values.join(', ')};\n`;
}

async function* writeDiscord({ discord }: Store, room_id: string): AsyncGenerator<string> {
  const webhook = await discord.webhook(room_id);
  if (webhook) {
    const { address, status, language, threadId: thread_id, watchOrigin: watch_origin } = webhook;
    const topics = JSON.stringify(webhook.topics);
    yield insert('webhooks', [{ room_id, address, thread_id, status, topics, language, watch_origin }]);
  }
  for (const { seatId: seat_id, userId: user_id } of await discord.seats(room_id))
    if (user_id) yield insert('discord_seats', [{ room_id, seat_id, user_id }]);
}

async function* writePush({ push }: Store, room_id: string): AsyncGenerator<string> {
  for (const subscription of await push.ofRoom(room_id)) {
    const { endpoint, p256dh, auth, language, site, seatId: seat_id, tokenHash: token_hash } = subscription;
    yield insert('push_subscriptions', [
      { room_id, seat_id, endpoint, p256dh, auth, token_hash, language, site },
    ]);
  }
}

/**
 * Needs no transaction, so play goes on meanwhile: rows are never changed, and a picture is stored before any row
 * names it. Each room is saved as it stood at one moment.
 */
export async function* writeBackup(store: Store): AsyncGenerator<string> {
  yield `${FIRST_LINE}, by version ${VERSION}, at ${new Date().toISOString()}\nbegin;\n`;
  yield `set local client_encoding = 'UTF8';\nset local standard_conforming_strings = on;\n`;
  for (const statement of schemaStatements())
    yield `${statement
      .replace(/\s+/g, ' ')
      .replace(/[ ;]*$/, '')
      .trim()};\n`;
  // This mark fits no database, so a server notices the restore even when psql has done it.
  yield insert('origin', [{ mark: 'backup' }]);
  for (const { id, key, practice, createdAt, head } of await store.rooms.list()) {
    yield insert('rooms', [{ id, key, practice, created_at: createdAt.toISOString() }]);
    for (let after = 0; after < head; await nextTurn()) {
      const rows = await store.log.rows(id, { after, before: head + 1, rows: 500 });
      if (rows.length === 0) break;
      yield insert(
        'commands',
        rows.map(({ roomId, entries, ...row }) => ({
          room_id: roomId,
          ...row,
          entries: JSON.stringify(entries),
        })),
      );
      after = rows.at(-1)!.seq;
    }
    for (const { id: pictureId, uploader } of await store.pictures.list(id)) {
      const webp = await store.pictures.get(id, pictureId);
      const values =
        webp &&
        `${literal(id)}, ${literal(pictureId)}, ${literal(uploader)}, decode('${webp.toString('base64')}', 'base64')`;
      if (values) yield `insert into pictures (room_id, id, uploader, webp) values (${values});\n`;
    }
    yield* writeDiscord(store, id);
    yield* writePush(store, id);
    // If it was deleted meanwhile, only a part of it is above.
    if (!(await store.rooms.heads([id])).has(id)) yield `delete from rooms where id = ${literal(id)};\n`;
  }
  const keys = await store.push.keys();
  if (keys) yield insert('push_keys', [{ public_key: keys.publicKey, private_key: keys.privateKey }]);
  yield `${LAST_LINE}\n`;
}

/** Runs a backup's statements in an empty database. The caller undoes them if this throws. */
export async function loadBackup(db: Db, lines: AsyncIterable<string>, name: string): Promise<void> {
  let number = 0;
  for await (const line of lines) {
    if (++number === 1) {
      if (!line.replace(/^\uFEFF/, '').startsWith(FIRST_LINE))
        throw new Fatal(`${name} is not a file that \`plot-armor backup\` wrote.`);
    } else if (line === LAST_LINE) return;
    else if (line !== 'begin;') {
      await db.execute(sql.raw(line)).catch((error: unknown) => {
        throw new Fatal(
          `Cannot restore line ${number} of ${name}: ${causeOf(error).slice(0, 100)}. Nothing was changed.`,
        );
      });
    }
  }
  throw new Fatal(`${name} is cut off, so nothing was changed.`);
}

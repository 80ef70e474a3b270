import type { DiscordStatus, DiscordTopic } from '@plot-armor/protocol';
import type { WireEntry } from '@plot-armor/referee';
import type { State } from '@plot-armor/referee/server';
import { sql } from 'drizzle-orm';
import * as pg from 'drizzle-orm/pg-core';
import type { Bulletin } from './bulletin-store';

const bytes = pg.customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const rooms = pg.pgTable('rooms', {
  id: pg.text('id').primaryKey(),
  /** The invite, the watch key and the dice secrets are derived from this. It never leaves the server. */
  key: pg.text('key').notNull(),
  /** A practice room is deleted once it is abandoned. */
  practice: pg.boolean('practice').notNull().default(false),
  /** An import is still filling it or was cut short, or it is being deleted. Nobody can open it. */
  unfinished: pg.boolean('unfinished').notNull().default(false),
  createdAt: pg.timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  /** The size of its log up to the row at `countedSeq`, and of its pictures at that time. */
  logBytes: pg.bigint('log_bytes', { mode: 'number' }).notNull().default(0),
  pictureBytes: pg.bigint('picture_bytes', { mode: 'number' }).notNull().default(0),
  countedSeq: pg.integer('counted_seq').notNull().default(0),
});

const ofRoom = {
  roomId: pg
    .text('room_id')
    .notNull()
    .references(() => rooms.id, { onDelete: 'cascade' }),
};

/** The log: one row for each accepted command, with all its events. Rows are never changed. */
export const commands = pg.pgTable(
  'commands',
  {
    ...ofRoom,
    /** The number of the row's first event. */
    seq: pg.integer('seq').notNull(),
    id: pg.uuid('id').notNull(),
    /** Who may send this id again: a seat, anyone with the same anonymous command, or nobody. */
    sender: pg.text('sender'),
    /** Whether the row holds one of the rare events that the log can be searched for. */
    landmark: pg.boolean('landmark').notNull(),
    entries: pg.json('entries').$type<WireEntry[]>().notNull(),
    /** What the row counts for in storage, which can be read without unpacking it. Version 0.1 left it out. */
    bytes: pg.integer('bytes'),
  },
  (table) => [
    pg.primaryKey({ columns: [table.roomId, table.seq] }),
    pg.uniqueIndex('commands_id').on(table.id, table.roomId),
    pg
      .index('commands_landmarks')
      .on(table.roomId, table.seq)
      .where(sql`landmark`),
  ],
);

/** A cache of each room's state, which can be emptied at any time. */
export const snapshots = pg.pgTable(
  'snapshots',
  {
    ...ofRoom,
    seq: pg.integer('seq').notNull(),
    /** The build of the referee that folded it. Any other build folds the log again. */
    referee: pg.text('referee').notNull(),
    state: pg.json('state').$type<State>().notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId] })],
);

/** A cache of what each room's seats are told on the home page, which can be emptied at any time. */
export const bulletins = pg.pgTable(
  'bulletins',
  {
    ...ofRoom,
    seq: pg.integer('seq').notNull(),
    referee: pg.text('referee').notNull(),
    bulletin: pg.json('bulletin').$type<Bulletin>().notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId] })],
);

export const pictures = pg.pgTable(
  'pictures',
  {
    ...ofRoom,
    id: pg.text('id').notNull(),
    /** Where in the file this row's bytes start. A file is there once it has its row at 0, which is stored last. */
    start: pg.integer('start').notNull().default(0),
    /** Or a track's file as it was sent, where the id is a track's. */
    webp: bytes('webp').notNull(),
    /** The player who uploaded it. It is null for the GM, for a file's pictures and for those of older versions. */
    uploader: pg.text('uploader'),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId, table.id, table.start] })],
);

/** Where a room's news goes on Discord. It is beside the log, so that no view or export can hold it. */
export const webhooks = pg.pgTable(
  'webhooks',
  {
    ...ofRoom,
    /** The webhook's id and token, with a slash between. */
    address: pg.text('address').notNull(),
    threadId: pg.text('thread_id'),
    status: pg.text('status').$type<DiscordStatus>().notNull(),
    topics: pg.json('topics').$type<DiscordTopic[]>().notNull(),
    language: pg.text('language').notNull(),
    /** Set when posts carry the watch link: the address at which the host had the table open. */
    watchOrigin: pg.text('watch_origin'),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId] })],
);

export const discordSeats = pg.pgTable(
  'discord_seats',
  {
    ...ofRoom,
    seatId: pg.text('seat_id').notNull(),
    userId: pg.text('user_id'),
    /** The seat has not been called since the table last began to wait for it. */
    due: pg.boolean('due').notNull().default(false),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId, table.seatId] })],
);

/** The one key pair that signs this server's pushes. Every subscription is bound to it. */
export const pushKeys = pg.pgTable('push_keys', {
  id: pg.integer('id').primaryKey().default(1),
  publicKey: pg.text('public_key').notNull(),
  privateKey: pg.text('private_key').notNull(),
});

/** A device that has asked for a seat's pushes. */
export const pushSubscriptions = pg.pgTable(
  'push_subscriptions',
  {
    ...ofRoom,
    seatId: pg.text('seat_id').notNull(),
    endpoint: pg.text('endpoint').notNull(),
    /** The device's key and secret, with which its pushes are encrypted. */
    p256dh: pg.text('p256dh').notNull(),
    auth: pg.text('auth').notNull(),
    /** The subscription ends with the token that made it. */
    tokenHash: pg.text('token_hash').notNull(),
    language: pg.text('language').notNull(),
    /** This server's https address, which the push service is given as the sender's contact. */
    site: pg.text('site'),
    /** The room's `seq` when the device last subscribed, when the seat's last wait began, and when it was last called. */
    madeSeq: pg.integer('made_seq').notNull().default(0),
    dueSeq: pg.integer('due_seq').notNull().default(0),
    calledSeq: pg.integer('called_seq').notNull().default(0),
    renewedAt: pg.timestamp('renewed_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [pg.primaryKey({ columns: [table.roomId, table.seatId, table.endpoint] })],
);

/** Tells this database from a restored copy of it. See `origin-store.ts`. */
export const origin = pg.pgTable('origin', { mark: pg.text('mark').primaryKey() });

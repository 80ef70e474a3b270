import type { Entry } from '@plot-armor/referee';
import { advancing, type Decision, type Dice, isKnownEvent, type State } from '@plot-armor/referee/server';
import type { Emitter } from 'nanoevents';
import pLimit from 'p-limit';
import { RequestError } from '../request-error';
import { type Row, toRow } from '../store/log-store';
import type { RoomRecord } from '../store/room-store';
import type { Store } from '../store/store';
import { nextTurn, pacer } from '../turns';
import { Ballots } from './ballots';
import type { Storage } from './storage';

export type Accepted = Extract<Decision, { ok: true }>;

/** Throws if there is no space for a row of that size. */
export type CheckSpace = (bytes: number) => Promise<void>;

/** Entries that are committed, and in `room.state`. */
export interface Advance {
  room: Room;
  entries: Entry[];
  /** The state without them. */
  before: State;
  /** False when they were read from the log. */
  own: boolean;
  /** Their events as JSON, where this node has just written them. */
  json?: string[];
  /** Keeps the room's queue waiting until this work is done. */
  waitFor(work: Promise<void>): void;
}

/** Emitted inside the room's queue, so nothing else happens in the room meanwhile. */
export interface RoomEvents {
  /** The room is in memory and up to date. */
  loaded(room: Room): void;
  advanced(advance: Advance): void;
  deleted(room: Room): void;
}

export interface RoomServices {
  store: Store;
  storage: Storage;
  events: Emitter<RoomEvents>;
  report(error: unknown): void;
}

const ROWS_PER_READ = 500;
export const EVENTS_PER_SNAPSHOT = 500;

/** A room in memory. Its state only ever holds what is committed, so after any failure catching up is enough. */
export class Room {
  /** Runs the room's tasks one at a time, in the order given. */
  readonly queue = pLimit(1);
  readonly record: RoomRecord;
  readonly dice: Dice;
  readonly ballots = new Ballots();
  state: State;
  sockets = 0;
  usedAt = performance.now();
  readonly #services: RoomServices;
  #snapshotSeq: number;
  #nextRefresh?: Promise<State>;

  constructor(record: RoomRecord, state: State, dice: Dice, services: RoomServices) {
    this.record = record;
    this.state = state;
    this.dice = dice;
    this.#services = services;
    this.#snapshotSeq = state.seq;
  }

  get id(): string {
    return this.record.id;
  }

  get store(): Store {
    return this.#services.store;
  }

  get storage(): Storage {
    return this.#services.storage;
  }

  /** The state with everything that was committed before this call. Callers that wait together share a query. */
  refresh(): Promise<State> {
    return (this.#nextRefresh ??= this.queue(async () => {
      this.#nextRefresh = undefined;
      await this.catchUp();
      return this.state;
    }));
  }

  /** Inside the queue. Reads what other nodes have stored, and tells whether there was anything. */
  async catchUp(): Promise<boolean> {
    const head = (await this.store.rooms.heads([this.id])).get(this.id);
    if (head === undefined) {
      this.#services.events.emit('deleted', this);
      throw new RequestError('no_such_room');
    }
    if (head <= this.state.seq) return false;
    for (;;) {
      const rows = await this.store.log.read(this.id, { after: this.state.seq, rows: ROWS_PER_READ });
      const entries = rows.flat();
      if (entries.length > 0) await this.#moveTo(await fold(this.state, entries), entries);
      if (entries.length === 0 || this.state.seq >= head) break;
      await nextTurn();
    }
    this.#snapshotIfDue();
    return true;
  }

  /** Inside the queue. False when another node took the seq first, or the id is already in the log. */
  async commit(
    { entries, state }: Accepted,
    from: Pick<Row, 'id' | 'sender'>,
    checkSpace?: CheckSpace,
  ): Promise<boolean> {
    const row = toRow(this.id, from, entries);
    await checkSpace?.(row.bytes);
    if (!(await this.store.log.append(row))) return false;
    this.storage.added(this, row.bytes);
    await this.#moveTo(state, entries, row.events);
    this.#snapshotIfDue();
    return true;
  }

  async #moveTo(state: State, entries: Entry[], json?: string[]): Promise<void> {
    const before = this.state;
    this.state = state;
    this.usedAt = performance.now();
    const works: Promise<void>[] = [];
    this.#services.events.emit('advanced', {
      room: this,
      entries,
      before,
      own: json !== undefined,
      json,
      waitFor: (work) => works.push(work),
    });
    for (const work of works) await work;
  }

  #snapshotIfDue(): void {
    if (this.state.seq - this.#snapshotSeq < EVENTS_PER_SNAPSHOT) return;
    this.#snapshotSeq = this.state.seq;
    this.store.rooms.saveSnapshot(this.id, this.state).catch(this.#services.report);
  }
}

/** An event that this node cannot fold was written by a newer one. Until it is upgraded, it must not guess. */
async function fold(state: State, entries: Entry[]): Promise<State> {
  const unknown = entries.find(({ event }) => !isKnownEvent(event.type));
  if (unknown)
    throw new RequestError('unavailable', { cause: `a newer version stored ${unknown.event.type}` });
  const makeWay = pacer();
  let reached = state;
  for (reached of advancing(state, entries)) await makeWay();
  return reached;
}

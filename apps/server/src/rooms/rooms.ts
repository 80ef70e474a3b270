import { type Dice, emptyState } from '@plot-armor/referee/server';
import { createNanoEvents } from 'nanoevents';
import pLimit from 'p-limit';
import { RequestError } from '../request-error';
import type { RoomRecord } from '../store/room-store';
import type { Store } from '../store/store';
import { isRoomId } from './keys';
import { Room, type RoomEvents, type RoomServices } from './room';
import type { Storage } from './storage';

export type DiceFor = (room: RoomRecord, isNew: boolean) => Dice;

/** When many rooms are asked for at once, the rest wait here, and not in the database's queue ahead of every commit. */
const LOOKUPS_AT_ONCE = 3;
/** One query for all the rooms of a full node would hold up commits for tens of milliseconds. */
const ROOMS_PER_POLL = 200;

/** The rooms that this node has in memory. */
export class Rooms implements RoomServices {
  readonly store: Store;
  readonly storage: Storage;
  readonly diceFor: DiceFor;
  readonly report: (error: unknown) => void;
  readonly events = createNanoEvents<RoomEvents>();
  /** Runs a query about a room that is not in memory. */
  readonly lookUp = pLimit(LOOKUPS_AT_ONCE);
  readonly #live = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room>>();

  constructor({ store, storage, diceFor, report }: Pick<Rooms, 'store' | 'storage' | 'diceFor' | 'report'>) {
    this.store = store;
    this.storage = storage;
    this.diceFor = diceFor;
    this.report = report;
    this.events.on('deleted', ({ id }) => this.#live.delete(id));
  }

  get size(): number {
    return this.#live.size;
  }

  /** The room if it is in memory. It may be behind the log. */
  peek(id: string): Room | undefined {
    return this.#live.get(id);
  }

  /** The room with everything that was committed before this call. */
  async open(id: string): Promise<Room> {
    const known = this.#live.get(id) ?? this.#loading.get(id);
    if (!known) return this.#startLoading(id);
    const room = await known;
    room.usedAt = performance.now();
    await room.refresh();
    return room;
  }

  /** Catches a room up if it is in memory and lacks that seq. Without a seq, it may have been deleted. */
  nudge(id: string, seq = Infinity): void {
    const room = this.#live.get(id);
    if (room && room.state.seq < seq) room.refresh().catch(this.report);
  }

  /** Covers for lost hints. */
  async poll(): Promise<void> {
    const waiting = [...this.#live.keys()];
    while (waiting.length > 0) {
      const ids = waiting.splice(0, ROOMS_PER_POLL);
      const heads = await this.store.rooms.heads(ids);
      for (const id of ids) this.nudge(id, heads.get(id));
    }
  }

  /** Gives the rooms that have left memory. */
  forgetIdle(since: number): Room[] {
    return [...this.#live.values()].filter((room) => room.usedAt <= since && this.#forgetIfUnused(room));
  }

  /** For a walk through all rooms, which must not leave them all in memory. */
  async borrow<Value>(id: string, use: (room: Room) => Value | Promise<Value>): Promise<Value> {
    const wasLive = this.#live.has(id);
    const room = await this.open(id);
    try {
      return await use(room);
    } finally {
      if (!wasLive) this.#forgetIfUnused(room);
    }
  }

  #forgetIfUnused(room: Room): boolean {
    return room.sockets === 0 && room.queue.activeCount === 0 && this.#live.delete(room.id);
  }

  /** Resolves when every room has finished what is in its queue now. */
  async drain(): Promise<void> {
    await Promise.all([...this.#live.values()].map((room) => room.queue(() => {})));
  }

  #startLoading(id: string): Promise<Room> {
    const loading = this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string): Promise<Room> {
    const found = isRoomId(id) ? await this.lookUp(() => this.store.rooms.load(id)) : undefined;
    if (!found) throw new RequestError('no_such_room');
    const room = new Room(
      found.record,
      found.snapshot ?? emptyState,
      this.diceFor(found.record, false),
      this,
    );
    await room.refresh();
    this.#live.set(id, room);
    this.events.emit('loaded', room);
    return room;
  }
}

import type { StorageAnswer } from '@plot-armor/protocol';
import { createNanoEvents } from 'nanoevents';
import { RequestError } from '../request-error';
import { DEFAULT_ROOM_LIMIT, type Settings } from '../settings';
import type { Store } from '../store/store';

type Level = StorageAnswer['room'];
type Room = { id: string };

interface Size {
  bytes: number;
  /** How much of that this node has added since the last count. */
  uncounted: number;
}

/** Shares of a limit. The server stops making rooms before it is full, so that those it has can play on. */
const WARNING = 0.8;
const NO_NEW_ROOMS = 0.9;
const MARGIN = 1.1;
/** A room that has used up its margin can still be moved. */
const IMPORT_MARGIN = 1.2;
/** Nodes learn of each other's writes by counting again, after this share of a room's limit. */
const RECOUNT = 0.005;

/** What keeps a table safe and in its GM's hands goes on in the margin above the limit. */
const ESSENTIAL = new Set<unknown>([
  'xcard.raise',
  'xcard.clear',
  'chat.hide',
  'seat.remove',
  'seat.promote',
  'room.lock',
  'key.replace',
]);

function levelOf(bytes: number, limit: number): Level {
  return bytes >= limit ? 'full' : bytes >= limit * WARNING ? 'low' : 'ok';
}

/** Keeps each room, and all together, within the operator's limits. */
export class Storage {
  readonly events = createNanoEvents<{ changed(roomId?: string): void }>();
  readonly #store: Store;
  readonly #limits: Pick<Settings, 'roomLimit' | 'storageLimit'>;
  /** Of the rooms in memory. */
  readonly #sizes = new WeakMap<Room, Size>();
  readonly #counting = new Map<Room, Promise<number>>();
  readonly #grown = new Set<string>();
  #total = 0;

  constructor(store: Store, limits: Pick<Settings, 'roomLimit' | 'storageLimit'>) {
    this.#store = store;
    this.#limits = limits;
  }

  get total(): number {
    return this.#total;
  }

  async of(room: Room): Promise<StorageAnswer> {
    const { roomLimit, storageLimit } = this.#limits;
    const bytes = this.#known(room) ?? (await this.#counted(room));
    return {
      bytes,
      limit: roomLimit,
      room: levelOf(bytes, roomLimit),
      server: levelOf(this.#total, storageLimit),
    };
  }

  /** Before a room grows: by a command of that type, or in any other way. */
  async checkRoom(room: Room, command?: unknown): Promise<void> {
    const share = ESSENTIAL.has(command) ? MARGIN : 1;
    const bytes = this.#known(room) ?? (await this.#counted(room));
    if (bytes >= this.#limits.roomLimit * share) throw new RequestError('storage_full');
    if (this.#total >= this.#limits.storageLimit * share) throw new RequestError('server_full');
  }

  /** Before a room is made, and as an import grows to `bytes`. */
  checkNewRoom(bytes = 0): void {
    const { roomLimit, storageLimit } = this.#limits;
    if (this.#total >= storageLimit * NO_NEW_ROOMS) throw new RequestError('server_full');
    // Unless the operator has lowered the limit, every file within the file limits comes in.
    if (roomLimit < DEFAULT_ROOM_LIMIT && bytes > roomLimit * IMPORT_MARGIN)
      throw new RequestError('import_too_large');
  }

  added(room: Room, bytes: number): void {
    this.#grown.add(room.id);
    this.#setTotal(this.#total + bytes);
    const size = this.#sizes.get(room);
    if (size) this.#setSize(room, { bytes: size.bytes + bytes, uncounted: size.uncounted + bytes });
  }

  /** Counts the rooms that this node has added to, and reads what all nodes have counted. */
  async refresh(): Promise<void> {
    for (const id of [...this.#grown]) {
      this.#grown.delete(id);
      await this.#store.usage.count(id);
    }
    this.#setTotal(await this.#store.usage.total());
  }

  /** Also counts what an older version stored, or a node that died. */
  async countAll(): Promise<void> {
    for (const id of await this.#store.usage.uncounted()) this.#grown.add(id);
    await this.refresh();
  }

  #known(room: Room): number | undefined {
    const size = this.#sizes.get(room);
    const { roomLimit } = this.#limits;
    // A full room is counted each time, as another node may have deleted a picture.
    return size && size.bytes < roomLimit && size.uncounted < roomLimit * RECOUNT ? size.bytes : undefined;
  }

  /** Those who ask together share one count. */
  #counted(room: Room): Promise<number> {
    const counting = this.#counting.get(room) ?? this.#count(room).finally(() => this.#counting.delete(room));
    this.#counting.set(room, counting);
    return counting;
  }

  async #count(room: Room): Promise<number> {
    const bytes = await this.#store.usage.count(room.id);
    this.#setSize(room, { bytes, uncounted: 0 });
    return bytes;
  }

  #setSize(room: Room, size: Size): void {
    const { roomLimit } = this.#limits;
    const before = this.#sizes.get(room) ?? size;
    this.#sizes.set(room, size);
    if (levelOf(before.bytes, roomLimit) !== levelOf(size.bytes, roomLimit))
      this.events.emit('changed', room.id);
  }

  #setTotal(total: number): void {
    const before = levelOf(this.#total, this.#limits.storageLimit);
    this.#total = total;
    if (before !== levelOf(total, this.#limits.storageLimit)) this.events.emit('changed');
  }
}

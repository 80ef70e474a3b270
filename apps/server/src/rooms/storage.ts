import type { StorageAnswer } from '@plot-armor/protocol';
import { createNanoEvents } from 'nanoevents';
import { rateLimit, RATES } from '../rates';
import { RequestError } from '../request-error';
import { DEFAULT_ROOM_LIMIT, type Settings } from '../settings';
import type { Store } from '../store/store';
import { FairShare } from './fair-share';

type Level = StorageAnswer['room'];
type Room = { id: string };
type Limits = Pick<Settings, 'roomLimit' | 'storageLimit' | 'rateLimits'>;

/** Something that is about to be stored, and the address that it comes from. The server's own moves have none. */
export interface Write {
  bytes: number;
  address?: string;
}

interface Size {
  bytes: number;
  /** How much of that this node has added since the last count. */
  uncounted: number;
}

/** Shares of a limit. The server stops making rooms before it is full, so that those it has can play on. */
const WARNING = 0.8;
const NO_NEW_ROOMS = 0.9;
const MARGIN = 1.1;
/** The command that fills a room may pass its limit by a little, which leaves most of the margin. */
const LAST_COMMAND = 1.02;
/** A room that has used up its margin can still be moved. */
const IMPORT_MARGIN = 1.2;
/** Nodes learn of each other's writes by counting again, after this share of a room's limit. */
const RECOUNT = 0.005;

/** What keeps a table safe and in its GM's hands goes on in the margin above the limit. */
const ESSENTIAL = new Set<unknown>([
  'xcard.raise',
  'xcard.clear',
  'boundary.add',
  'chat.hide',
  'seat.remove',
  'seat.promote',
  'room.lock',
  'key.replace',
]);

/** A roll or a line of chat is smaller than this. */
const ORDINARY_BYTES = 4000;

/**
 * How full the server may get through each kind of write. Up to `open` it stores whatever comes, and from there to
 * `ceiling` each room gets its fair share. So nothing large can take the space that is kept for play.
 */
const TIERS = {
  bulk: { open: WARNING, ceiling: NO_NEW_ROOMS },
  play: { open: NO_NEW_ROOMS, ceiling: 1 },
  essential: { open: 1, ceiling: MARGIN },
};
type Tier = keyof typeof TIERS;

function levelOf(bytes: number, limit: number): Level {
  return bytes >= limit ? 'full' : bytes >= limit * WARNING ? 'low' : 'ok';
}

/** Keeps each room, and all together, within the operator's limits. */
export class Storage {
  readonly events = createNanoEvents<{ changed(roomId?: string): void }>();
  readonly #store: Store;
  readonly #limits: Limits;
  /** Of the rooms in memory. */
  readonly #sizes = new WeakMap<Room, Size>();
  readonly #counting = new Map<Room, Promise<number>>();
  readonly #grown = new Set<string>();
  /** Uploads that have been let in, and that a count of the database may not find yet. */
  readonly #uploads = new Set<{ room: Room; bytes: number }>();
  readonly #mayStore = rateLimit(RATES.storedMegabytesPerAddress);
  readonly #shares = { bulk: new FairShare(), play: new FairShare(), essential: new FairShare() };
  #total = 0;

  constructor(store: Store, limits: Limits) {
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

  /** Refuses a full room early, before the size of what it is to store is known. */
  async checkRoom(room: Room): Promise<void> {
    if ((await this.of(room)).room === 'full') throw new RequestError('storage_full');
  }

  /** Lets in the row of a command of that type, or throws. */
  async admitCommand(room: Room, write: Write, type?: unknown): Promise<void> {
    const { roomLimit } = this.#limits;
    const bytes = this.#known(room) ?? (await this.#counted(room));
    const isEssential = ESSENTIAL.has(type);
    const fits = isEssential
      ? bytes < roomLimit * MARGIN
      : bytes < roomLimit && bytes + write.bytes <= roomLimit * LAST_COMMAND;
    if (!fits) throw new RequestError('storage_full');
    this.#admit(isEssential ? 'essential' : write.bytes <= ORDINARY_BYTES ? 'play' : 'bulk', room.id, write);
  }

  /** Counts an upload of any kind, and runs `store` only if all of it fits. */
  async upload(room: Room, write: Write, store: () => Promise<void>): Promise<void> {
    const bytes = this.#known(room) ?? (await this.#counted(room));
    if (bytes + this.#uploading(room) + write.bytes > this.#limits.roomLimit)
      throw new RequestError('storage_full');
    this.#admit('bulk', room.id, write);
    const upload = { room, bytes: write.bytes };
    this.#uploads.add(upload);
    try {
      await store();
      this.added(room, write.bytes);
    } finally {
      this.#uploads.delete(upload);
    }
  }

  /** Before a room is made. */
  checkNewRoom(): void {
    if (this.#total >= this.#limits.storageLimit * NO_NEW_ROOMS) throw new RequestError('server_full');
  }

  /** Lets in the next part of a copy or an import, which then has `size` bytes, or throws. */
  admitPart(write: Write, size: number): void {
    const { roomLimit } = this.#limits;
    // Unless the operator has lowered the limit, every file within the file limits comes in.
    if (roomLimit < DEFAULT_ROOM_LIMIT && size > roomLimit * IMPORT_MARGIN)
      throw new RequestError('import_too_large');
    // All of an address's new rooms count as one, or each copy would bring a share of its own.
    this.#admit('bulk', `new rooms of ${write.address}`, write);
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

  #admit(tier: Tier, roomId: string, { bytes, address = '' }: Write): void {
    const { storageLimit, rateLimits } = this.#limits;
    const { open, ceiling } = TIERS[tier];
    const total = this.#total + this.#uploading();
    const isPlenty = total + bytes <= storageLimit * open;
    if (isPlenty && (!rateLimits || this.#mayStore(address, bytes / 1e6))) return;
    if (!this.#shares[tier].take(roomId, address, bytes, storageLimit * ceiling - total))
      throw new RequestError(isPlenty ? 'rate_limited' : 'server_full');
  }

  /** The bytes on their way into one room, or into all. */
  #uploading(only?: Room): number {
    let sum = 0;
    for (const { room, bytes } of this.#uploads) if (!only || room === only) sum += bytes;
    return sum;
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

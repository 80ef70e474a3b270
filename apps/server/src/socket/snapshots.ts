import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LIMITS, type Snapshot } from '@plot-armor/protocol';
import { toWire, type WireEvent } from '@plot-armor/referee';
import { type State, viewFor } from '@plot-armor/referee/server';
import { jsonChunks } from '../json';
import { newestEvents } from '../rooms/log';
import type { Room } from '../rooms/room';
import type { Place } from './crowds';
import { messageOf, send } from './engine-io';
import type { TableSocket } from './types';

/** A smaller snapshot arrives in one round trip as it is. */
const WORTH_GZIP = 10_000;

export interface ReadySnapshot {
  sendTo(socket: TableSocket): void;
}

/**
 * Makes each viewer's snapshot. WebSocket's own compression is not used for them, because browsers would then compress
 * all that they send: the server would keep 40 kB more for each socket, and unpack whatever a stranger chose.
 */
export class Snapshots {
  readonly #build: string;
  /** A crowd that arrives together shares one read of the log. */
  readonly #forSpectators = new WeakMap<State, ReadySnapshot>();

  constructor(build: string) {
    this.#build = build;
  }

  /** Inside the room's queue. */
  async of(room: Room, you: Place): Promise<ReadySnapshot> {
    const { state } = room;
    const known = you === null && this.#forSpectators.get(state);
    if (known) return known;
    const viewer = { seatId: you };
    const events = (await newestEvents(room, viewer, LIMITS.snapshotPage)).map(toWire);
    const view = viewFor(state, viewer);
    const ready = await encode({ seq: state.seq, view, events, you, build: this.#build });
    if (you === null) this.#forSpectators.set(state, ready);
    return ready;
  }
}

async function encode(snapshot: Snapshot<WireEvent>): Promise<ReadySnapshot> {
  const chunks: Buffer[] = [];
  for await (const chunk of jsonChunks(snapshot)) chunks.push(chunk);
  const json = Buffer.concat(chunks);
  const plain = messageOf('snapshot', json);
  const gzipped = json.length > WORTH_GZIP && (await promisify(gzip)(json));
  return {
    sendTo: (socket) =>
      gzipped && socket.data.compact ? socket.emit('gzipped', gzipped) : send(socket, plain),
  };
}

import type { ServerMessages } from '@plot-armor/protocol';
import type { Room } from '../rooms/room';
import { pacer } from '../turns';
import { messageOf, send } from './engine-io';
import type { TableSocket } from './types';

/** A seat's id, or null for all spectators together. Each is one audience. */
export type Place = string | null;
export type Crowd = ReadonlyMap<Place, ReadonlySet<TableSocket>>;

const NOBODY: Crowd = new Map();

/** The Socket.IO room of one place. The room's id alone is that of everyone in it. */
export function channel(roomId: string, place: Place): string {
  return `${roomId}/${place ?? ''}`;
}

/** The sockets on this node, by room and place. */
export class Crowds {
  readonly #crowds = new Map<string, Map<Place, Set<TableSocket>>>();

  of(roomId: string): Crowd {
    return this.#crowds.get(roomId) ?? NOBODY;
  }

  /** All but the spectators. */
  seated(roomId: string): TableSocket[] {
    return [...this.of(roomId)].flatMap(([place, sockets]) => (place === null ? [] : [...sockets]));
  }

  /** Tells a whole room something that is not in the log. Play goes on while a large crowd is being told. */
  async tell<Name extends 'reactions' | 'tallies'>(
    roomId: string,
    name: Name,
    payload: Parameters<ServerMessages[Name]>[0],
  ): Promise<void> {
    const message = messageOf(name, Buffer.from(JSON.stringify(payload)));
    const makeWay = pacer();
    for (const socket of [...this.seated(roomId), ...(this.of(roomId).get(null) ?? [])]) {
      if (socket.connected) send([[socket]], message);
      await makeWay();
    }
  }

  roomIds(): Iterable<string> {
    return this.#crowds.keys();
  }

  /** The socket stays until it disconnects. */
  add(room: Room, socket: TableSocket): void {
    const place = socket.data.pass.seatId;
    const crowd = this.#crowds.get(room.id) ?? new Map<Place, Set<TableSocket>>();
    const sockets = crowd.get(place) ?? new Set();
    this.#crowds.set(room.id, crowd.set(place, sockets.add(socket)));
    room.sockets++;
    void socket.join([room.id, channel(room.id, place)]);
    socket.on('disconnect', () => {
      room.sockets--;
      room.usedAt = performance.now();
      sockets.delete(socket);
      if (sockets.size === 0) crowd.delete(place);
      if (crowd.size === 0) this.#crowds.delete(room.id);
    });
  }
}

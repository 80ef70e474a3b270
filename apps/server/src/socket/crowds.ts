import type { ServerMessages } from '@plot-armor/protocol';
import type { Room } from '../rooms/room';
import { nextTurn } from '../turns';
import { messageOf, send } from './engine-io';
import type { TableSocket } from './types';

/** A seat's id, or null for all spectators together. Each is one audience. */
export type Place = string | null;
export type Crowd = ReadonlyMap<Place, ReadonlySet<TableSocket>>;

const NOBODY: Crowd = new Map();
/** Writing to so many takes a few milliseconds. */
const SOCKETS_PER_TURN = 250;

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

  /** Writes to each socket of a room, the seats first. A large crowd makes way for other rooms as it is served. */
  async forEach(roomId: string, write: (socket: TableSocket) => void): Promise<void> {
    const sockets = [...this.seated(roomId), ...(this.of(roomId).get(null) ?? [])];
    for (const [index, socket] of sockets.entries()) {
      if (index > 0 && index % SOCKETS_PER_TURN === 0) await nextTurn();
      if (socket.connected) write(socket);
    }
  }

  /** Tells a whole room something that is not in the log. */
  tell<Name extends 'presence' | 'reactions' | 'tallies'>(
    roomId: string,
    name: Name,
    payload: Parameters<ServerMessages[Name]>[0],
  ): void {
    const message = messageOf(name, JSON.stringify(payload));
    void this.forEach(roomId, (socket) => send(socket, message));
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
    socket.on('disconnect', () => {
      room.sockets--;
      room.usedAt = performance.now();
      sockets.delete(socket);
      if (sockets.size === 0) crowd.delete(place);
      if (crowd.size === 0) this.#crowds.delete(room.id);
    });
  }
}

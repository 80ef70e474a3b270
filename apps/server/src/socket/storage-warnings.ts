import type { Context } from '../context';
import type { Crowds } from './crowds';
import type { TableSocket } from './types';

/** Tells a room's seats when its storage, or the server's, runs short or recovers. */
export function storageWarnings(
  { rooms, report }: Context,
  crowds: Crowds,
): { greet(socket: TableSocket): void } {
  async function tell(socket: TableSocket, evenIfOk: boolean): Promise<void> {
    const storage = await rooms.storage.of(socket.data.room);
    if (evenIfOk || storage.room !== 'ok' || storage.server !== 'ok') socket.emit('storage', storage);
  }

  rooms.storage.events.on('changed', (roomId) => {
    for (const id of roomId ? [roomId] : crowds.roomIds())
      for (const socket of crowds.seated(id)) tell(socket, true).catch(report);
  });
  return { greet: (socket) => void tell(socket, false).catch(report) };
}

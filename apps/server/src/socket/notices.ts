// What a room's seats are told outside the log.
import type { Context } from '../context';
import type { Discord } from '../discord/discord';
import type { Crowds } from './crowds';
import type { TableSocket } from './types';

/** Tells a room's seats how its webhook fares. */
export function discordNotices({ webhooks }: Discord, crowds: Crowds): { greet(socket: TableSocket): void } {
  webhooks.events.on('changed', (roomId) => {
    const status = webhooks.statusOf(roomId) ?? null;
    for (const socket of crowds.seated(roomId)) socket.emit('discord', { status });
  });
  return {
    greet(socket) {
      const status = webhooks.statusOf(socket.data.room.id);
      if (status) socket.emit('discord', { status });
    },
  };
}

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

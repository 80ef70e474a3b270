// What a room's seats are told outside the log.
import type { Context } from '../context';
import type { Discord } from '../discord/discord';
import type { Crowds } from './crowds';
import type { Presences } from './presence';
import type { TableSocket } from './types';

/** Tells a room's seats how its webhook fares, and tells `discord` who comes and goes. */
export function discordNotices(
  discord: Discord,
  crowds: Crowds,
  presences: Presences,
): { greet(socket: TableSocket, seatId: string): void } {
  const { webhooks } = discord;
  discord.presentIn = (roomId) => presences.of(roomId).seats;
  webhooks.events.on('changed', (roomId) => {
    const status = webhooks.statusOf(roomId) ?? null;
    for (const socket of crowds.seated(roomId)) socket.emit('discord', { status });
  });
  return {
    greet(socket, seatId) {
      const { id } = socket.data.room;
      const status = webhooks.statusOf(id);
      if (status) socket.emit('discord', { status });
      socket.on('disconnect', () => discord.left(id, seatId));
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

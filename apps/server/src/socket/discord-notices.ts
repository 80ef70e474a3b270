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

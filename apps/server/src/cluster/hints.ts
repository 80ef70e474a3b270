import type { Rooms } from '../rooms/rooms';
import type { Bus } from './bus';

/** The log is the channel between nodes. A hint only says that there is something to read. */
export function exchangeHints(rooms: Rooms, bus: Bus): void {
  rooms.events.on('advanced', ({ room, own }) => {
    if (own) bus.post('moved', { roomId: room.id, seq: room.state.seq });
  });
  bus.on('moved', ({ roomId, seq }) => rooms.nudge(roomId, seq));
  bus.on('deleted', ({ roomId }) => rooms.nudge(roomId));
  bus.on('listening', () => rooms.poll().catch(rooms.report));
}

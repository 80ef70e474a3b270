import type { Socket as Tcp } from 'node:net';
import type { TableEvent } from '@plot-armor/referee';
import * as ws from 'ws';
import type { TableSocket } from './types';

// Socket.IO frames its own broadcasts with this export, which the types of `ws` leave out.
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const WHOLE_TEXT = { fin: true, opcode: 1 };

/** The link of a socket that began as a WebSocket, if nothing waits to be sent that a frame could overtake. */
function idleLink({ conn }: TableSocket): Tcp | null {
  const { transport, upgraded, request } = conn;
  if (transport.name !== 'websocket' || upgraded || !transport.writable) return null;
  return request.socket.writable && request.socket.writableLength === 0 ? request.socket : null;
}

/**
 * Sends what `emit('events', events)` would. Socket.IO's work for each socket costs more than judging the command,
 * so an idle link is handed one ready-made frame. Any other goes through Engine.IO's queue, in order.
 */
export function sendEvents(audience: Iterable<Iterable<TableSocket>>, events: TableEvent[]): void {
  if (events.length === 0) return;
  // 2 is Socket.IO's mark for an event, and 4 is Engine.IO's for a message.
  const packet = `2["events",${JSON.stringify(events)}]`;
  const frame = Buffer.concat(Sender.frame(Buffer.from(`4${packet}`), WHOLE_TEXT));
  for (const sockets of audience) {
    for (const socket of sockets) {
      const link = idleLink(socket);
      if (link && socket.data.unanswered > 0) {
        // Its acknowledgement is about to follow, and can leave in the same packet.
        link.cork();
        process.nextTick(() => link.uncork());
      }
      if (link) link.write(frame);
      else socket.conn.write(packet);
    }
  }
}

import type { Socket as Tcp } from 'node:net';
import type { TableEvent } from '@plot-armor/referee';
import type { TableSocket } from './types';

const FINAL_TEXT_FRAME = 0x81;
/** A WebSocket frame of this many bytes, and up to 65,535, gives its length in two more bytes. */
const MEDIUM = 126;

/** Null for the rare message whose length takes another header. */
function frameOf(message: string): Buffer | null {
  const length = Buffer.byteLength(message);
  if (length < MEDIUM || length > 0xffff) return null;
  const frame = Buffer.allocUnsafe(4 + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = MEDIUM;
  frame.writeUInt16BE(length, 2);
  frame.write(message, 4);
  return frame;
}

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
  const frame = frameOf(`4${packet}`);
  for (const sockets of audience) {
    for (const socket of sockets) {
      const link = frame && idleLink(socket);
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

import { RATES } from '../rates';
import { rateLimit } from './rate-limit';
import type { TableServer, TableSocket } from './types';

/** Engine.IO has no public way to stop reading. Only a WebSocket transport has this. */
interface Pausable {
  socket?: { isPaused: boolean; pause(): void; resume(): void };
}

const PAUSE_MS = 250;
const CHARACTERS_PER_MESSAGE = 10_000;

/**
 * Even a refusal costs time, so a client that floods is read more slowly, and the backlog stays on its side.
 * Long polling cannot be slowed down, and is dropped.
 */
export function slowDownFloods(io: TableServer): void {
  const mayTalk = rateLimit(RATES.messagesPerConnection);
  let connections = 0;
  io.engine.on('connection', (connection: TableSocket['conn']) => {
    const key = `${connections++}`;
    connection.on('message', (data: { length: number }) => {
      if (mayTalk(key, 1 + Math.floor(data.length / CHARACTERS_PER_MESSAGE))) return;
      const { socket } = connection.transport as unknown as Pausable;
      if (!socket) return void connection.close(true);
      if (socket.isPaused) return;
      socket.pause();
      setTimeout(() => socket.resume(), PAUSE_MS).unref();
    });
  });
}

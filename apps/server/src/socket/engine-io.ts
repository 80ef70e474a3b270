// All that reaches below Socket.IO's public surface, into Engine.IO and `ws`. Their versions are pinned, and
// test/engine-io.test.ts fails when what is used here changes.
import * as ws from 'ws';
import { rateLimit, RATES } from '../rates';
import type { Link, TableServer, TableSocket, Visitor } from './types';

// Socket.IO frames its own broadcasts with this export, which the types of `ws` leave out.
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const WHOLE_TEXT = { fin: true, opcode: 1 };

type Recipient = Pick<TableSocket, 'conn'> & { data: Pick<Visitor, 'link' | 'unanswered'> };

/** Null unless the socket began as a WebSocket. It is looked up once, as the way to it is a good part of a write. */
export function linkOf({ transport, upgraded, request }: TableSocket['conn']): Link | null {
  return transport.name === 'websocket' && !upgraded ? { transport, tcp: request.socket } : null;
}

/** Whether nothing waits to be sent that a frame could overtake. */
function isIdle({ transport, tcp }: Link): boolean {
  return transport.writable && tcp.writable && tcp.writableLength === 0;
}

/** What `emit` would send, made once for any number of sockets. */
export interface Message {
  frame: Buffer;
  /** For a link that cannot take the frame. */
  packet(): string;
}

/** `json` is the message's one argument. */
export function messageOf(name: string, json: string | Buffer): Message {
  // 2 is Socket.IO's mark for an event, and 4 is Engine.IO's for a message.
  const head = `42["${name}",`;
  const data =
    typeof json === 'string'
      ? Buffer.from(`${head}${json}]`)
      : Buffer.concat([Buffer.from(head), json, Buffer.from(']')]);
  const frame = Buffer.concat(Sender.frame(data, WHOLE_TEXT));
  const start = frame.length - data.length + 1;
  let packet: string | undefined;
  return { frame, packet: () => (packet ??= frame.toString('utf8', start)) };
}

const uncork = ({ tcp }: Link): void => tcp.uncork();

/**
 * Socket.IO's work for each socket costs more than judging a command, so an idle link is handed the ready-made frame.
 * Any other goes through Engine.IO's queue, in order.
 */
export function send(socket: Recipient, { frame, packet }: Message): void {
  const { link, unanswered } = socket.data;
  if (!link || !isIdle(link)) return void socket.conn.write(packet());
  if (unanswered > 0) {
    // Its acknowledgement is about to follow, and can leave in the same packet.
    link.tcp.cork();
    process.nextTick(uncork, link);
  }
  link.tcp.write(frame);
}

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

/** Engine.IO keeps what a socket has not yet taken in this list, which has no cap and no public name. */
interface Buffered {
  writeBuffer: { data?: { length: number } }[];
}

const MOST_PACKETS = 2000;
const MOST_CHARACTERS = 4_000_000;

/** A dropped reader loses nothing: it reconnects and gets a snapshot. Gives how many were dropped. */
export function dropStalledReaders(io: TableServer): number {
  let dropped = 0;
  for (const { conn } of io.sockets.sockets.values()) {
    const backlog = (conn as unknown as Buffered).writeBuffer;
    const characters = backlog.reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
    if (backlog.length <= MOST_PACKETS && characters <= MOST_CHARACTERS) continue;
    conn.close(true);
    dropped++;
  }
  return dropped;
}

/** Drops the link. Unlike a Socket.IO disconnect, that tells the client to come back. */
export function dropLink({ conn }: TableSocket): void {
  conn.close(true);
}

export function dropAllLinks(io: TableServer): void {
  io.engine.close();
}

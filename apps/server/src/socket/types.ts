import type { Locale } from '@plot-armor/messages';
import type { ServerMessages, StorageAnswer } from '@plot-armor/protocol';
import type { Server, Socket } from 'socket.io';
import type { Pass } from '../rooms/keys';
import type { Room } from '../rooms/room';

/** Nothing that a client sends is taken on trust, not even the number of arguments. */
type Received = Record<'command' | 'react', (...values: unknown[]) => void>;

export interface Sent extends ServerMessages {
  /** To seats: on joining if storage is short, and whenever that changes. */
  storage(storage: StorageAnswer): void;
}

export interface Visitor {
  room: Room;
  pass: Pass;
  locale: Locale;
  /** How many of its commands are under way. */
  unanswered: number;
}

export type TableServer = Server<Received, Sent, Record<string, never>, Visitor>;
export type TableSocket = Socket<Received, Sent, Record<string, never>, Visitor>;

import type { Socket as Tcp } from 'node:net';
import type { Locale } from '@plot-armor/messages';
import type { ClientMessages, ServerMessages } from '@plot-armor/protocol';
import type { Server, Socket } from 'socket.io';
import type { Pass } from '../rooms/keys';
import type { Room } from '../rooms/room';

/** Nothing that a client sends is taken on trust, not even the number of arguments. */
type Received = Record<keyof ClientMessages, (...values: unknown[]) => void>;

/** What lies below a socket. */
export interface Link {
  transport: { writable: boolean };
  tcp: Tcp;
}

export interface Visitor {
  room: Room;
  pass: Pass;
  /** The address that it connects from. */
  address: string;
  /** Whose votes these are: a browser's, or else this socket's alone. */
  voter: string;
  locale: Locale;
  /** Whether it has asked for gzipped snapshots, and for a patch after an undo. */
  compact: boolean;
  link: Link | null;
  /** How many of its commands are under way. */
  unanswered: number;
}

export type TableServer = Server<Received, ServerMessages, Record<string, never>, Visitor>;
export type TableSocket = Socket<Received, ServerMessages, Record<string, never>, Visitor>;

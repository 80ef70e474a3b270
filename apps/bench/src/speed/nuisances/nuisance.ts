import { randomUUID } from 'node:crypto';
import type { Ack } from '@plot-armor/protocol';
import { HEAVIEST } from '../../games';
import { makeRoom } from '../../rig/rooms';
import type { Server } from '../../rig/servers';
import { SocketIoWire, startsWith } from '../../rig/wire';
import { longRoomFile } from '../long-room';
import { importFile } from '../neighbour';

type Work = (server: Server) => Promise<unknown>;

export interface Nuisance {
  name: string;
  /** Prepared by another build, so that the room has no snapshot, as after an upgrade. */
  cold?: true;
  /** Sets a room up, and gives the work to measure. The server is restarted in between. */
  prepare(server: Server): Promise<Work>;
}

export type Key = { roomId: string; token: string };
/** Gives the command's id, or null if it was refused. */
type Try = (command: object) => Promise<{ id: string; seq: number } | null>;
type Send = (command: object) => Promise<{ id: string; seq: number }>;

export async function newRoom({ url }: Server): Promise<Key> {
  const { roomId, seats } = await makeRoom(url, HEAVIEST.ruleset);
  return { roomId, token: seats[0].token };
}

/** Connects a seat for as long as `use` takes. */
export async function seated(
  { url }: Server,
  key: Key,
  use: (send: Send, attempt: Try) => Promise<unknown>,
): Promise<void> {
  const wire = new SocketIoWire(url, key);
  await wire.next((frame) => startsWith(frame, '42["snapshot"'));
  const attempt: Try = async (command) => {
    const id = randomUUID();
    const ack = await wire.ask<Ack>('command', { id, ...command });
    return ack.ok ? { id, seq: ack.seq } : null;
  };
  const send: Send = async (command) => {
    const done = await attempt(command);
    if (!done) throw new Error(`Refused: ${JSON.stringify(command).slice(0, 100)}`);
    return done;
  };
  await use(send, attempt).finally(() => wire.close());
}

export const times = <Value>(count: number, make: () => Value): Value[] =>
  Array.from({ length: count }, make);
export const once = <Value>(make: () => Value): (() => Value) => {
  let made: Value | undefined;
  return () => (made ??= make());
};
export const longFile = once(() => longRoomFile(100_000));

/** Work that needs only a new room. */
export function inNewRoom(name: string, work: (server: Server, key: Key) => Promise<unknown>): Nuisance {
  return {
    name,
    async prepare(server) {
      const key = await newRoom(server);
      return (later) => work(later, key);
    },
  };
}

/** By data folder. Cases share one, as it takes long to import. */
export const longRooms = new Map<string, Key>();

export function inLongRoom(name: string, work: (server: Server, key: Key) => Promise<unknown>): Nuisance {
  return {
    name,
    async prepare(server) {
      const key = longRooms.get(server.dataDir) ?? (await importFile(server, await longFile()));
      longRooms.set(server.dataDir, key);
      return (later) => work(later, key);
    },
  };
}

import type { TableServer } from './types';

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

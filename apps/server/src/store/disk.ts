// What the embedded database and the backups need of the disk: flushes, a lock and free space.
import { once } from 'node:events';
import { closeSync, fstatSync, fsyncSync, openSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';

export type Unlock = () => Promise<unknown>;

/** Returns once the disk has all that was written to an open file, or all the names in an open folder. */
export function flushOpen(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Windows and some network file systems cannot flush a folder.
    const unsupported = ['EPERM', 'EINVAL', 'EBADF'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (!unsupported || !fstatSync(descriptor).isDirectory()) throw error;
  }
}

/** Flushes a file, or the names in a folder. A new or renamed file outlasts a power cut only after both. */
export function flush(path: string): void {
  // Windows flushes only a file that is open for writing.
  const descriptor = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    flushOpen(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function flushTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) flush(join(folder, name));
  flush(folder);
}

/**
 * Locks a file in the folder, so the lock reaches every container and machine that the folder does. The system frees
 * it when its holder dies, and a power cut leaves none behind. Gives null when another process has it.
 */
export async function lockFolder(folder: string): Promise<Unlock | null> {
  const { tryLock } = await import('fs-native-extensions');
  const file = await open(join(folder, 'lock'), 'w', 0o600);
  let locked = false;
  try {
    locked = tryLock(file.fd);
    return locked ? () => file.close() : null;
  } finally {
    if (!locked) await file.close();
  }
}

/**
 * On Linux and Windows, version 0.1 locks its folder by holding a socket's name. An upgrade that was started beside
 * such a server would damage its database.
 */
export async function isHeldByFirstVersion(folder: string): Promise<boolean> {
  const { dev, ino } = statSync(folder, { bigint: true });
  const prefix = process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0';
  const server = createServer().listen(`${prefix}plot-armor-${dev}-${ino}`);
  return once(server, 'listening').then(
    () => once(server.close(), 'close').then(() => false),
    (error: NodeJS.ErrnoException) => error.code === 'EADDRINUSE',
  );
}

export function freeBytes(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 ? bavail * bsize : Infinity;
}

/** Writing stops with this much left: the next WAL segment, and the rows that a checkpoint has yet to write. */
const RESERVE = 2 ** 25;

/** Throws unless the disk has space for so many bytes more. `free` is a seam for tests. */
export function checkSpace(folder: string, bytes = 0, free = freeBytes): void {
  if (free(folder) < RESERVE + bytes) throw new Error(`the disk that holds ${folder} is full`);
}

import { once } from 'node:events';
import { constants, open, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';

type Unlock = () => Promise<unknown>;

const O_EXLOCK = 0x20;

/** Linux and Windows: a socket name that is no file, and that only one process can hold. */
async function holdName(folder: string): Promise<Unlock> {
  const { dev, ino } = await stat(folder, { bigint: true });
  const prefix = process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0';
  const server = createServer((peer) => peer.destroy()).unref();
  await once(server.listen(`${prefix}plot-armor-${dev}-${ino}`), 'listening');
  return () => once(server.close(), 'close');
}

/** macOS and the BSDs lock a file as they open it. */
async function holdFile(folder: string): Promise<Unlock> {
  const file = await open(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => file.close();
}

/** Takes a lock that the system frees the moment its holder dies. Null when another process has it. */
export function lockFolder(folder: string): Promise<Unlock | null> {
  const hold = ['linux', 'win32'].includes(process.platform) ? holdName : holdFile;
  return hold(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE' || error.code === 'EAGAIN') return null;
    throw error;
  });
}

import { RequestError } from '../request-error';
import type { Db } from './database';
import { type LogStore, logStore } from './log-store';
import { type PictureStore, pictureStore } from './picture-store';
import { type RoomStore, roomStore } from './room-store';

export interface Store {
  rooms: RoomStore;
  log: LogStore;
  pictures: PictureStore;
}

function unavailable(cause: unknown): never {
  throw cause instanceof RequestError ? cause : new RequestError('unavailable', { cause });
}

/** Whatever goes wrong in the database reaches the caller as `unavailable`. */
function guarded<Part extends object>(part: Part): Part {
  const methods = Object.entries(part) as [string, (...values: unknown[]) => Promise<unknown>][];
  return Object.fromEntries(
    methods.map(([name, method]) => [name, (...values: unknown[]) => method(...values).catch(unavailable)]),
  ) as Part;
}

export function createStore(db: Db): Store {
  return { rooms: guarded(roomStore(db)), log: guarded(logStore(db)), pictures: guarded(pictureStore(db)) };
}

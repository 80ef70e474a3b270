import { RequestError } from '../request-error';
import { type BulletinStore, bulletinStore } from './bulletin-store';
import type { Database } from './database';
import { type DiscordStore, discordStore } from './discord-store';
import { type LogStore, logStore } from './log-store';
import { type OriginStore, originStore } from './origin-store';
import { type PictureStore, pictureStore } from './picture-store';
import { type PushStore, pushStore } from './push-store';
import { type RoomStore, roomStore } from './room-store';
import { type UsageStore, usageStore } from './usage-store';

export interface Store {
  rooms: RoomStore;
  log: LogStore;
  pictures: PictureStore;
  usage: UsageStore;
  discord: DiscordStore;
  push: PushStore;
  bulletins: BulletinStore;
  origin: OriginStore;
}

export function createStore({ db, upkeep, copyId }: Pick<Database, 'db' | 'upkeep' | 'copyId'>): Store {
  /** Whatever goes wrong reaches the caller as `unavailable`. On a full disk, so do the methods that need space. */
  function guarded<Part extends object>(part: Part, ...needSpace: (keyof Part)[]): Part {
    const methods = Object.entries(part) as [keyof Part, (...values: unknown[]) => Promise<unknown>][];
    return Object.fromEntries(
      methods.map(([name, method]) => {
        const check = needSpace.includes(name) ? upkeep?.checkSpace : undefined;
        return [
          name,
          async (...values: unknown[]) => {
            try {
              check?.();
              return await method(...values);
            } catch (cause) {
              throw cause instanceof RequestError ? cause : new RequestError('unavailable', { cause });
            }
          },
        ];
      }),
    ) as Part;
  }

  return {
    rooms: guarded(roomStore(db, upkeep), 'create', 'begin', 'insert', 'saveSnapshot', 'ping'),
    log: guarded(logStore(db), 'append'),
    pictures: guarded(pictureStore(db, upkeep), 'add'),
    usage: guarded(usageStore(db)),
    discord: guarded(discordStore(db), 'save', 'setUser', 'markDue'),
    push: guarded(pushStore(db), 'save', 'markDue'),
    origin: guarded(originStore(db, copyId)),
    bulletins: guarded(bulletinStore(db), 'save'),
  };
}

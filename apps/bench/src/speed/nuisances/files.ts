// The heaviest things that one room can ask for with its files and its history.
import { randomBytes } from 'node:crypto';
import { limits } from '@plot-armor/referee';
import sharp from 'sharp';
import { HEAVIEST } from '../../games';
import type { Server } from '../../rig/servers';
import { callRoom, importFile } from '../neighbour';
import { inLongRoom, type Key, longFile, longRooms, newRoom, type Nuisance, once, times } from './nuisance';

const FULL_DECKS = 4;
/** Of each note and handout. With the decks, that comes to nearly all the text that an adventure may have. */
const TEXT = 3000;
const PICTURE_SIDE = 560;
/** Nobody wrote these. The last is in most events all the same, as the name of a field. */
const UNFOUND = ['zeppelin', '飛船', 'дирижабль', 'characterId'];

/** Every list full, and nearly as many bytes of pictures as a room holds. */
const largestAdventure = once(async () => {
  const numbered = <Value>(count: number, make: (name: string, index: number) => Value): Value[] =>
    Array.from({ length: count }, (_, index) => make(`${index}`.padStart(32, '0'), index));
  const notes = 'x'.repeat(TEXT);
  const raw = { width: PICTURE_SIDE, height: PICTURE_SIDE, channels: 3 } as const;
  const picture = async (id: string): Promise<object> => {
    const webp = sharp(randomBytes(raw.width * raw.height * 3), { raw }).webp({ effort: 0 });
    return { id, data: (await webp.toBuffer()).toString('base64') };
  };
  const file = JSON.stringify({
    format: 'plot-armor-adventure',
    version: 1,
    ruleset: HEAVIEST.ruleset,
    npcs: numbered(limits.npcs, (key, index) => ({
      key,
      notes,
      sheet: HEAVIEST.sheet,
      ...(index < FULL_DECKS && HEAVIEST.largestFields),
    })),
    handouts: numbered(limits.handouts, (id) => ({
      title: id,
      text: notes,
      picture: id,
    })),
    runSheet: numbered(limits.runSheet, (title) => ({ kind: 'scene', title, notes })),
    pictures: await Promise.all(numbered(limits.handouts, picture)),
  });
  return Buffer.from(file);
});

async function loadAdventure(server: Server, key: Key): Promise<unknown> {
  return callRoom(server, key, '/adventure', { body: await largestAdventure() });
}

/** By data folder. */
const adventureRooms = new Map<string, Key>();

function withAdventure(name: string, work: (server: Server, key: Key) => Promise<unknown>): Nuisance {
  return {
    name,
    async prepare(server) {
      const known = adventureRooms.get(server.dataDir);
      const key = known ?? (await newRoom(server));
      if (!known) await loadAdventure(server, key);
      adventureRooms.set(server.dataDir, key);
      return (later) => work(later, key);
    },
  };
}

export const FILES: Record<string, Nuisance> = {
  adventure: {
    name: 'Loading the largest adventure, with 200 pictures',
    async prepare(server) {
      const [key] = await Promise.all([newRoom(server), largestAdventure()]);
      return (later) => loadAdventure(later, key).then(() => adventureRooms.set(later.dataDir, key));
    },
  },
  next: withAdventure('A new table from that one', (server, key) =>
    callRoom(server, key, '/next', { body: Buffer.from(JSON.stringify({ title: 'The sequel' })) }),
  ),
  import: {
    name: 'An import of 100,000 events',
    async prepare() {
      const file = await longFile();
      return async (later) => longRooms.set(later.dataDir, await importFile(later, file));
    },
  },
  exports: inLongRoom('Ten exports of that room at once', (server, key) =>
    Promise.all(times(10, () => callRoom(server, key, '/export'))),
  ),
  episode: inLongRoom('Ten replays of its 99th episode at once', (server, key) =>
    Promise.all(times(10, () => callRoom(server, key, '/episode?story=1&episode=99'))),
  ),
  search: inLongRoom('Four searches through all of it at once', (server, key) =>
    Promise.all(UNFOUND.map((q) => callRoom(server, key, `/search?${new URLSearchParams({ q })}`))),
  ),
  library: inLongRoom('Its picture library, ten times at once', (server, key) =>
    Promise.all(times(10, () => callRoom(server, key, '/pictures'))),
  ),
  news: inLongRoom('Its news for the home page, 100 times at once', (server, key) =>
    Promise.all(times(100, () => callRoom(server, key, '/news'))),
  ),
  backup: inLongRoom('A backup, with all these rooms in it', (server) => server.operate('backup', '-')),
  delete: inLongRoom('Deleting the long room', (server, key) => {
    longRooms.delete(server.dataDir);
    return callRoom(server, key, '', { method: 'DELETE' });
  }),
};

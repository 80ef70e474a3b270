// The heaviest things that one room can ask for as it plays.
import { randomBytes } from 'node:crypto';
import { LIMITS } from '@plot-armor/protocol';
import { limits } from '@plot-armor/referee';
import sharp from 'sharp';
import { HEAVIEST } from '../../games';
import { connectWebhook, discordStandIn } from '../../rig/discord';
import { noiseTrack } from '../../rig/noise';
import { makeRoom } from '../../rig/rooms';
import type { Server } from '../../rig/servers';
import { DuelTable, TEAM_DUELS } from '../contenders/plot-armor';
import { crowdedRoomFile, hiddenLinesFile, LARGEST_CHARACTER } from '../long-room';
import { callRoom, importFile } from '../neighbour';
import { inNewRoom, type Key, newRoom, type Nuisance, once, seated, times } from './nuisance';

function coldLoad(
  name: string,
  make: () => Promise<Buffer>,
  work = (server: Server, key: Key): Promise<unknown> => callRoom(server, key, '/view'),
): Nuisance {
  const file = once(make);
  return {
    name: `A cold load of ${name}`,
    cold: true,
    async prepare(server) {
      const key = await importFile(server, await file());
      return (later) => work(later, key);
    },
  };
}

function uploading(name: string, count: number, make: () => Promise<Buffer>, path = '/pictures'): Nuisance {
  const file = once(make);
  return {
    name,
    async prepare(server) {
      const body = await file();
      // A room each, as one would run out of space for pictures.
      const keys = await Promise.all(times(count, () => newRoom(server)));
      return (later) => Promise.all(keys.map((key) => callRoom(later, key, path, { body })));
    },
  };
}

export const PLAY: Record<string, Nuisance> = {
  handout: {
    name: 'A handout of vast tables, revealed 20 times, in both log files',
    async prepare(server) {
      const key = await newRoom(server);
      const text = `${'|a'.repeat(256)}\n${'|-'.repeat(256)}\n${'a\n'.repeat(256)}\n`.repeat(6);
      await seated(server, key, async (send) => {
        const { id } = await send({ type: 'handout.write', title: 'Tables', text });
        for (let count = 0; count < 20; count++) await send({ type: 'handout.reveal', handoutId: id });
      });
      return (later) => Promise.all(['/log.html', '/log.md'].map((path) => callRoom(later, key, path)));
    },
  },
  brackets: inNewRoom('199 rolls with open brackets', (server, key) =>
    seated(server, key, (_, attempt) =>
      Promise.all(times(199, () => attempt({ type: 'dice.roll', notation: `(((${'1 + '.repeat(49)}` }))),
    ),
  ),
  'first-roll': inNewRoom('The first `1d6` after a start', (server, key) =>
    seated(server, key, (send) => send({ type: 'dice.roll', notation: '1d6' })),
  ),
  uploads: uploading('60 uploads of 9.9 MB at once', 60, () => {
    const raw = { width: 1815, height: 1815, channels: 3 } as const;
    return sharp(randomBytes(raw.width * raw.height * 3), { raw })
      .png({ compressionLevel: 0 })
      .toBuffer();
  }),
  music: uploading('20 tracks of 9.9 MB at once', 20, async () => noiseTrack(9_900_000), '/music'),
  gif: uploading('A GIF of 25 frames at 1600×1600', 1, async () => {
    const side = LIMITS.pictureSide;
    const frame = (red: number): Promise<Buffer> =>
      sharp({ create: { width: side, height: side, channels: 3, background: { r: red, g: 0, b: 0 } } })
        .png()
        .toBuffer();
    const frames = await Promise.all(Array.from({ length: 25 }, (_, index) => frame(10 * index)));
    return sharp(frames, { join: { animated: true } })
      .gif({ effort: 1 })
      .toBuffer();
  }),
  decks: coldLoad('60 of the largest characters', () => crowdedRoomFile(60)),
  hidden: coldLoad('25,000 hidden lines', () => hiddenLinesFile(25_000)),
  characters: coldLoad(
    "299 of the largest characters, the GM's join and one more",
    () => crowdedRoomFile(limits.charactersPerRoom - 1),
    (server, key) => seated(server, key, (_, attempt) => attempt(LARGEST_CHARACTER)),
  ),
  teams: {
    name: 'Eight team duels, flat out',
    async prepare({ url }) {
      const room = await makeRoom(url, HEAVIEST.ruleset);
      return async (later) => {
        const table = await new DuelTable(later.url, room, TEAM_DUELS).sit();
        await table.grow(3000).finally(() => table.close());
      };
    },
  },
  tournament: inNewRoom('A knockout of 32 on autopilot, opened and closed 50 times', (server, key) =>
    seated(server, key, async (send) => {
      const made = times(limits.knockout, () =>
        send({ type: 'character.create', sheet: HEAVIEST.sheet, npc: true }),
      );
      const entrants = (await Promise.all(made)).map(({ id }) => id);
      for (const characterId of entrants) await send({ type: 'character.autopilot', characterId, on: true });
      for (let count = 0; count < 50; count++) {
        await send({ type: 'tournament.open', title: 'Cup', format: 'knockout', entrants });
        await send({ type: 'tournament.close' });
      }
    }),
  ),
  discord: {
    name: 'Duels flat out, posted to a Discord that never answers',
    async prepare({ url }) {
      const room = await makeRoom(url, HEAVIEST.ruleset);
      (await discordStandIn()).silent.add(await connectWebhook(url, room));
      return async (later) => {
        const table = await new DuelTable(later.url, room).sit();
        await table.grow(3000).finally(() => table.close());
      };
    },
  },
};

// The heaviest things that one room can ask for as it plays.
import { randomBytes } from 'node:crypto';
import { Api } from '@plot-armor/client';
import { LIMITS } from '@plot-armor/protocol';
import { limits } from '@plot-armor/referee';
import sharp from 'sharp';
import { HEAVIEST } from '../../games';
import { connectWebhook, discordStandIn } from '../../rig/discord';
import { makeRoom } from '../../rig/rooms';
import { type Server, valueOf } from '../../rig/servers';
import { DuelTable, TEAM_DUELS } from '../contenders/plot-armor';
import { callRoom } from '../neighbour';
import { inNewRoom, type Key, newRoom, type Nuisance, once, seated, times } from './nuisance';

const fullCharacter = { type: 'character.create', sheet: HEAVIEST.sheet, ...HEAVIEST.largestFields };

/** So many characters at their largest, or as many as the room takes. */
async function crowdedRoom(server: Server, characters: number): Promise<Key> {
  const key = await newRoom(server);
  const api = new Api({ url: server.url });
  const { invite } = await valueOf(api.links(key));
  for (let left = characters; left > 0; left -= limits.charactersPerSeat) {
    const { token } = await valueOf(api.takeSeat(key.roomId, { invite, name: 'Collector' }));
    await seated(server, { ...key, token }, async (send, attempt) => {
      if (left === characters) await send(fullCharacter);
      for (let made = left === characters ? 1 : 0; made < Math.min(left, limits.charactersPerSeat); made++)
        await attempt(fullCharacter);
    });
  }
  return key;
}

function uploading(name: string, count: number, make: () => Promise<Buffer>): Nuisance {
  const file = once(make);
  return {
    name,
    async prepare(server) {
      const body = (await file()) as Buffer<ArrayBuffer>;
      // A room each, as one would run out of space for pictures.
      const keys = await Promise.all(times(count, () => newRoom(server)));
      return (later) =>
        Promise.all(keys.map((key) => callRoom(later, key, '/pictures', { method: 'POST', body })));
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
  decks: {
    name: 'A cold load of 60 of the largest characters',
    cold: true,
    async prepare(server) {
      const key = await crowdedRoom(server, 60);
      return (later) => callRoom(later, key, '/view');
    },
  },
  hidden: {
    name: 'A cold load of 25,000 hidden lines',
    cold: true,
    async prepare(server) {
      const key = await newRoom(server);
      await seated(server, key, (send) =>
        Promise.all(
          times(25_000, async () =>
            send({ type: 'chat.hide', seq: (await send({ type: 'chat.send', text: 'Hi' })).seq }),
          ),
        ),
      );
      return (later) => callRoom(later, key, '/view');
    },
  },
  characters: {
    name: 'A cold load of 299 of the largest characters, a join and one more',
    cold: true,
    async prepare(server) {
      const key = await crowdedRoom(server, limits.charactersPerRoom - 1);
      return (later) => seated(later, key, (_, attempt) => attempt(fullCharacter));
    },
  },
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

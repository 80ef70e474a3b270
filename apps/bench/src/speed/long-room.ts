import { randomBytes } from 'node:crypto';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import { awaited, type Command, runningDuel } from '@plot-armor/referee';
import { TestTable } from '@plot-armor/referee/testing';
import sharp from 'sharp';
import { HEAVIEST } from '../games';
import { duelRoll } from '../rig/rooms';
import { NARRATION } from './table';

const EVENTS_PER_EPISODE = 1000;
const ACTIONS_PER_UNDO = 50;
const SIDE = 600;

/** A GM's export of duels with talk and undos, in which each episode has a picture of about 250 kB. */
export async function longRoomFile(events: number): Promise<Buffer<ArrayBuffer>> {
  const table = new TestTable(HEAVIEST.ruleset);
  const { gm, ann, bob } = table;
  const create = (seat: string): string =>
    table.make(seat, { type: 'character.create', sheet: HEAVIEST.sheet } as Command);
  const duelists: [string, string] = [create(ann), create(bob)];

  for (let action = 1, episodes = 0; table.state.seq < events; action++) {
    if (table.state.seq >= episodes * EVENTS_PER_EPISODE) {
      table.send(gm, { type: 'episode.end' });
      table.send(gm, { type: 'scene.picture', picture: `${episodes++}`.padStart(32, '0') });
    }
    if (!runningDuel(table.view))
      table.send(gm, { type: 'duel.start', duelists, stakes: { win: 'Dawn', lose: 'Dusk' } });
    const characterId = awaited(table.view.duel!)[0]!;
    const seat = characterId === duelists[0] ? ann : bob;
    table.send(seat, { type: 'chat.send', text: NARRATION });
    table.send(seat, duelRoll(table.view, characterId, NARRATION));
    if (action % ACTIONS_PER_UNDO === 0) table.send(gm, { type: 'action.undo' });
    else if (table.view.characters[characterId]!.pending)
      table.send(seat, { type: 'roll.accept', characterId });
  }

  const raw = { width: SIDE, height: SIDE, channels: 3 } as const;
  const noise = (
    await sharp(randomBytes(SIDE * SIDE * 3), { raw })
      .webp()
      .toBuffer()
  ).toString('base64');
  const pieces: Buffer[] = [];
  const source = { state: table.state, pages: [table.log], picture: async () => noise };
  for await (const piece of writeRoomFile(source, gm)) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces);
}

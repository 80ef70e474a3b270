import { randomBytes } from 'node:crypto';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import { awaited, type Command, type Entry, limits, runningDuel, type TableEvent } from '@plot-armor/referee';
import type { State } from '@plot-armor/referee/server';
import { TestTable } from '@plot-armor/referee/testing';
import sharp from 'sharp';
import { HEAVIEST } from '../games';
import { duelRoll } from '../rig/rooms';
import { NARRATION } from './table';

const EVENTS_PER_EPISODE = 1000;
const ACTIONS_PER_UNDO = 50;
const SIDE = 600;

export const LARGEST_CHARACTER = {
  type: 'character.create',
  sheet: HEAVIEST.sheet,
  ...HEAVIEST.largestFields,
} as Command;

async function fileOf(state: State, log: Entry[], picture?: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  const source = { state, pages: [log], picture: async () => picture };
  for await (const piece of writeRoomFile(source, state.view.gm)) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces);
}

/** A GM's export of duels with talk and undos, in which each episode has a picture of about 250 kB. */
export async function longRoomFile(events: number): Promise<Buffer> {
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
  return fileOf(table.state, table.log, noise);
}

/** Past today's cap, as version 0.1 let a room grow: the referee is shown each character's cards alone. */
export function crowdedRoomFile(characters: number): Promise<Buffer> {
  const table = new TestTable(HEAVIEST.ruleset);
  const blank = table.view;
  for (let made = 0, seat = ''; made < characters; made++) {
    if (made % limits.charactersPerSeat === 0) seat = table.seat(`Collector ${made}`);
    table.send(seat, LARGEST_CHARACTER);
    const { seats, characters: cast } = table.view;
    table.state = { ...table.state, view: { ...blank, seats, characters: cast } };
  }
  return fileOf(table.state, table.log);
}

/** Unlike an export, it has the hidden lines themselves, as the database does. */
export function hiddenLinesFile(lines: number): Promise<Buffer> {
  const table = new TestTable(HEAVIEST.ruleset);
  const { state, gm } = table;
  const log = [...table.log];
  table.send(gm, { type: 'chat.send', text: 'Hi' });
  table.send(gm, { type: 'chat.hide', seq: table.state.seq });
  const [sent, hidden] = table.log.slice(-2) as [Entry, Entry];
  for (let seq = state.seq + 1; seq <= state.seq + 2 * lines; seq += 2)
    log.push(
      { ...sent, event: { ...sent.event, seq } },
      { ...hidden, event: { ...hidden.event, seq: seq + 1, of: seq } as TableEvent },
    );
  return fileOf(state, log);
}

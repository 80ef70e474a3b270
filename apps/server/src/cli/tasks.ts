import { links } from '@plot-armor/protocol';
import { renewDice } from '@plot-armor/referee/decide';
import { Bus } from '../cluster/bus';
import { exchangeHints } from '../cluster/hints';
import { realDice } from '../dice/real-dice';
import { Fatal } from '../fatal';
import { RequestError } from '../request-error';
import { serverAct } from '../rooms/act';
import { newSeatLink, now } from '../rooms/lifecycle';
import type { Room } from '../rooms/room';
import { Rooms } from '../rooms/rooms';
import { localUrl, type Settings } from '../settings';
import { openDatabase } from '../store/database';
import { createStore } from '../store/store';

/** A task is one more node, so on Postgres it runs beside the servers, and they hear of what it does. */
async function withRooms(settings: Settings, task: (rooms: Rooms) => Promise<void>): Promise<void> {
  const database = await openDatabase(settings);
  const rooms = new Rooms({ store: createStore(database.db), diceFor: realDice, report: () => {} });
  const bus = new Bus(database, { alwaysPost: true });
  exchangeHints(rooms, bus);
  try {
    await task(rooms);
  } finally {
    await bus.stop();
    await database.close();
  }
}

function forEachRoom(settings: Settings, visit: (room: Room) => unknown): Promise<void> {
  return withRooms(settings, async (rooms) => {
    for (const id of await rooms.store.rooms.ids()) {
      await visit(await rooms.open(id));
      rooms.forgetIdle(Infinity);
    }
  });
}

export function listRooms(settings: Settings): Promise<void> {
  return forEachRoom(settings, ({ id, record, state: { view } }) => {
    // Players wrote these, so they must not steer the terminal.
    const texts = [view.room.title, view.seats[view.gm]?.name ?? ''].map((text) =>
      text.replace(/\p{Cc}/gu, ' '),
    );
    if (!record.practice) console.log([id, ...texts].join('\t'));
  });
}

/** `room` is an id, or any of the room's links. */
export function recoverGm(settings: Settings, room: string): Promise<void> {
  const id = /\/r\/(\w+)/.exec(room)?.[1] ?? room;
  return withRooms(settings, async (rooms) => {
    const found = await rooms.open(id).catch((error: unknown) => {
      if (!(error instanceof RequestError) || error.reason !== 'no_such_room') throw error;
      throw new Fatal(`There is no room ${id} in this database. \`plot-armor rooms\` lists them.`);
    });
    const { token } = await newSeatLink(found, found.state.view.gm);
    console.log(links.seat(settings.publicUrl ?? localUrl(settings.host, settings.port), id, token));
  });
}

export async function renewAllDice(settings: Settings): Promise<void> {
  let renewed = 0;
  await forEachRoom(settings, async (room) => {
    await serverAct(room, () => renewDice(room.state, now(room)));
    renewed++;
  });
  console.log(`Rooms with a new dice secret: ${renewed}`);
}

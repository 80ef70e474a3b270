import { randomUUID } from 'node:crypto';
import type { ImportAnswer } from '@plot-armor/protocol';
import { nextTableOf } from '@plot-armor/protocol/adventure-file';
import type { NextTableBody } from '@plot-armor/protocol/adventures';
import { reject } from '@plot-armor/protocol/file-faults';
import { TABLE_PARTS } from '@plot-armor/protocol/table-parts';
import { type Entry, hasGm, inOrder } from '@plot-armor/referee';
import {
  type Decision,
  openRoom,
  type SeatKey,
  type State,
  takeSeat,
  viewFor,
} from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { checkHost, idFrom, newRoomRecord, newSecret, roomKeys, seatKeyFrom } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import type { Room } from '../rooms/room';
import type { Rooms } from '../rooms/rooms';
import { toRow } from '../store/log-store';
import type { RoomRecord } from '../store/room-store';
import { nextTurn, pacer } from '../turns';
import { storeNewRoom } from './new-room';
import { judgeSteps } from './steps';

/** The embedded database does one thing at a time, so other rooms wait for as long as one insert takes. */
const ACTS_PER_INSERT = 5;

interface Making {
  old: Pick<Room, 'id' | 'state'>;
  maker: string;
  body: NextTableBody;
  record: RoomRecord;
  /** The same for a request that is sent again. */
  seed: string;
}

function newSeat(
  { seed, record }: Pick<Making, 'seed' | 'record'>,
  oldId: string,
): SeatKey & { token: string } {
  return seatKeyFrom(record, `${seed}:${oldId}`);
}

/** Judges all that the new room starts with. */
async function furnish(
  rooms: Rooms,
  making: Making,
): Promise<{ acts: Entry[][]; state: State; pictureIds: string[] }> {
  const { old, maker, body, record, seed } = making;
  const view = viewFor(old.state, { seatId: maker });
  const { seats, steps, pictureIds } = await nextTableOf({
    makeWay: pacer(),
    view,
    maker,
    parts: body.parts ?? TABLE_PARTS,
    include: body.include,
    exclude: body.exclude,
    newId: (oldId) => idFrom(record, `${seed}:${oldId}`),
    stored: new Set(await rooms.store.pictures.ids(old.id)),
  });
  const inputs = now({ dice: rooms.diceFor(record, true) });
  const opening: Entry[][] = [];
  function accept(decision: Decision): State {
    if (!decision.ok) throw new RequestError(decision.error);
    opening.push(decision.entries);
    return decision.state;
  }

  const room = {
    title: body.title,
    ruleset: view.room.ruleset,
    name: view.seats[maker]!.name,
    gm: hasGm(view),
  };
  let state = accept(openRoom({ ...room, ...newSeat(making, maker) }, inputs));
  for (const { id, name } of seats) state = accept(takeSeat(state, { name, ...newSeat(making, id) }, inputs));
  const judged = await judgeSteps(state, steps, inputs);
  if (!judged.ok) reject({ code: 'file_does_not_fit', where: judged.where, refusal: judged.refusal });
  return { acts: [...opening, ...judged.acts], state: judged.state, pictureIds };
}

async function make(rooms: Rooms, making: Making, address: string): Promise<State> {
  const { store } = rooms;
  const { old, record } = making;
  return storeNewRoom(rooms, record, address, async (count) => {
    const { acts, state, pictureIds } = await furnish(rooms, making);
    for (let start = 0; start < acts.length; start += ACTS_PER_INSERT) {
      const rows = acts
        .slice(start, start + ACTS_PER_INSERT)
        .map((entries) => toRow(record.id, { id: randomUUID(), sender: null }, entries));
      count(rows.reduce((sum, { bytes }) => sum + bytes, 0));
      await store.rooms.insert(rows);
    }
    for (const id of pictureIds) {
      await nextTurn();
      const webp = await store.pictures.get(old.id, id);
      if (!webp) continue;
      count(webp.length);
      if (!(await store.pictures.add(record.id, id, webp))) throw new RequestError('pictures_full');
    }
    await store.rooms.saveSnapshot(record.id, state);
    return state;
  });
}

/**
 * Makes a room with the chosen parts of another, or throws and leaves nothing behind. With a secret, the same request
 * again gets the same room and the same links.
 */
export async function makeNextTable(
  rooms: Rooms,
  old: Room,
  maker: string,
  body: NextTableBody,
  address: string,
): Promise<ImportAnswer> {
  const { title, parts, include, exclude, secret = newSecret() } = body;
  const seed = JSON.stringify([secret, old.id, maker, title, parts, include, exclude]);
  const fresh = newRoomRecord(false, seed);
  const { record, state } = (await rooms.store.rooms.load(fresh.id))
    ? await rooms.open(fresh.id)
    : { record: fresh, state: await make(rooms, { old, maker, body, record: fresh, seed }, address) };

  const own = newSeat({ seed, record }, maker);
  checkHost(state, { seatId: own.seatId, proof: own.tokenHash });
  const seats = inOrder(old.state.view.seats)
    .map(({ id }) => newSeat({ seed, record }, id))
    .filter(({ seatId, tokenHash }) => seatId !== own.seatId && state.keys.seats[tokenHash] === seatId)
    .map(({ seatId, token }) => ({ seatId, token, name: state.view.seats[seatId]!.name }));
  const { room, seats: taken } = state.view;
  return {
    roomId: record.id,
    seatId: own.seatId,
    token: own.token,
    ...roomKeys({ record, state }),
    title: room.title,
    ruleset: room.ruleset,
    name: taken[own.seatId]!.name,
    seats,
  };
}

import { randomUUID } from 'node:crypto';
import type { ImportAnswer } from '@plot-armor/protocol';
import { readRoomFile } from '@plot-armor/protocol/room-file';
import { type Entry, inOrder } from '@plot-armor/referee';
import { markImported, type State } from '@plot-armor/referee/server';
import { admitPicture } from '../pictures/in-files';
import { RequestError } from '../request-error';
import { newRoomRecord, newSeatKey, roomKeys } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import type { Rooms } from '../rooms/rooms';
import { type Row, toRow } from '../store/log-store';
import type { RoomRecord } from '../store/room-store';
import { type Count, storeNewRoom } from './new-room';

const ENTRIES_PER_ROW = 20;
/** Of the file. The embedded database does one thing at a time, so other rooms wait for as long as one insert takes. */
const BYTES_PER_INSERT = 100_000;

/** The events of one command share their time, so rows come out about as they were first stored. */
function rowsOf(roomId: string, entries: Entry[]): Row[] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && last[0]!.event.at === entry.event.at && last.length < ENTRIES_PER_ROW) last.push(entry);
    else groups.push([entry]);
  }
  return groups.map((group) => toRow(roomId, { id: randomUUID(), sender: null }, group));
}

/** Stores a file's entries and pictures as they arrive, so that it is never all in memory. */
async function storeFile(
  { store }: Rooms,
  record: RoomRecord,
  chunks: AsyncIterable<Uint8Array>,
  count: Count,
): Promise<State> {
  const entries: Entry[] = [];
  const pictures: { id: string; data: string }[] = [];
  let picturesStored = 0;

  async function flush(): Promise<void> {
    const rows = rowsOf(record.id, entries.splice(0));
    count(rows.reduce((sum, { bytes }) => sum + bytes, 0));
    if (rows.length > 0) await store.rooms.insert(rows);
    for (const { id, data } of pictures.splice(0)) {
      const webp = await admitPicture({ id, data }, `pictures.${picturesStored++}`);
      count(webp.length);
      if (!(await store.pictures.add(record.id, id, webp))) throw new RequestError('pictures_full');
    }
  }

  async function* flushing(): AsyncGenerator<Uint8Array> {
    let unstored = 0;
    for await (const chunk of chunks) {
      yield chunk;
      if ((unstored += chunk.length) < BYTES_PER_INSERT) continue;
      unstored = 0;
      await flush();
    }
  }

  const { state } = await readRoomFile(flushing(), {
    entry: (entry) => void entries.push(entry),
    picture: (picture) => void pictures.push(picture),
  });
  await flush();
  return state;
}

/** Gives the room new keys and a new dice secret. */
async function handOver(
  { store, diceFor }: Rooms,
  record: RoomRecord,
  imported: State,
): Promise<ImportAnswer> {
  const seats = inOrder(imported.view.seats)
    .filter(({ removed }) => !removed)
    .map(({ id, name }) => ({ name, ...newSeatKey(id) }));
  const decision = markImported(imported, seats, now({ dice: diceFor(record, true) }));
  if (!decision.ok) throw new RequestError(decision.error);
  const { state } = decision;
  await store.rooms.insert([toRow(record.id, { id: randomUUID(), sender: null }, decision.entries)]);
  await store.rooms.saveSnapshot(record.id, state);

  const { title, ruleset } = state.view.room;
  const answers = seats.map(({ seatId, token, name }) => ({ seatId, token, name }));
  return {
    roomId: record.id,
    ...answers.find(({ seatId }) => seatId === state.view.gm)!,
    ...roomKeys({ record, state }),
    title,
    ruleset,
    seats: answers.filter(({ seatId }) => seatId !== state.view.gm),
  };
}

/** Makes a new room of a GM's file, or throws and leaves nothing behind. `checkWanted` throws when the answer would reach nobody. */
export async function importRoom(
  rooms: Rooms,
  chunks: AsyncIterable<Uint8Array>,
  address: string,
  checkWanted: () => void,
): Promise<ImportAnswer> {
  checkWanted();
  const record = newRoomRecord();
  const fill = async (count: Count): Promise<ImportAnswer> =>
    handOver(rooms, record, await storeFile(rooms, record, chunks, count));
  // It is checked last of all too, as nobody else will ever have the room's keys.
  return storeNewRoom(rooms, record, address, fill, checkWanted);
}

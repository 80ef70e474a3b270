import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { ImportAnswer } from '@plot-armor/protocol';
import { readRoomFile } from '@plot-armor/protocol/room-file';
import { type Entry, inOrder } from '@plot-armor/referee';
import { markImported } from '@plot-armor/referee/decide';
import { admitPictures } from '../pictures/in-files';
import { RequestError } from '../request-error';
import { newRoomRecord, newSeatKey, roomKeys } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import type { Rooms } from '../rooms/rooms';
import { type Row, toRow } from '../store/log-store';

const ENTRIES_PER_ROW = 20;
/** The embedded database works on the main thread, so other rooms wait for as long as one insert takes. */
const ENTRIES_PER_INSERT = 200;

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

/** Makes a new room of a GM's file, with new keys and a new dice secret, or throws and leaves nothing behind. */
export async function importRoom(rooms: Rooms, chunks: AsyncIterable<Uint8Array>): Promise<ImportAnswer> {
  const { store } = rooms;
  const file = await readRoomFile(chunks);
  const pictures = await admitPictures(file.pictures);
  const record = newRoomRecord();
  const seats = inOrder(file.state.view.seats)
    .filter(({ removed }) => !removed)
    .map(({ id, name }) => ({ name, ...newSeatKey(id) }));
  const decision = markImported(file.state, seats, now({ dice: rooms.diceFor(record, true) }));
  if (!decision.ok) throw new RequestError(decision.error);
  const { state } = decision;

  await store.rooms.createInSteps(record, async (insert) => {
    for (const [id, webp] of pictures) {
      await store.pictures.add(record.id, id, webp);
      await breathe();
    }
    for (let start = 0; start < file.entries.length; start += ENTRIES_PER_INSERT) {
      await insert(rowsOf(record.id, file.entries.slice(start, start + ENTRIES_PER_INSERT)));
      await breathe();
    }
    await insert([toRow(record.id, { id: randomUUID(), sender: null }, decision.entries)]);
    await store.rooms.saveSnapshot(record.id, state);
  });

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

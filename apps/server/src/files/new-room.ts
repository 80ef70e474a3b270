import type { Rooms } from '../rooms/rooms';
import type { RoomRecord } from '../store/room-store';

/** Counts bytes that are about to be stored, and throws if there is no space for them. */
export type Count = (bytes: number) => void;

/** Stores a room in steps. Nobody finds it before `fill` is through, and a failure leaves nothing behind. */
export async function storeNewRoom<Value>(
  { store, storage }: Rooms,
  record: RoomRecord,
  address: string,
  fill: (count: Count) => Promise<Value>,
  checkWanted?: () => void,
): Promise<Value> {
  let stored = 0;
  storage.checkNewRoom();
  await store.rooms.begin(record);
  try {
    const value = await fill((bytes) => {
      storage.admitPart({ bytes, address }, (stored += bytes));
      storage.added(record, bytes);
    });
    await store.rooms.finish(record.id);
    checkWanted?.();
    return value;
  } catch (error) {
    await store.rooms.hide(record.id);
    await store.rooms.purge(record.id);
    await storage.refresh();
    throw error;
  }
}

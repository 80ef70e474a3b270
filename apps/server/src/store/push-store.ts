import { LIMITS } from '@plot-armor/protocol';
import { and, desc, eq, inArray, lt, lte, notInArray, type SQL } from 'drizzle-orm';
import type { Db } from './database';
import { pushKeys, pushSubscriptions as subscriptions } from './schema';

export type Subscription = typeof subscriptions.$inferSelect;
export type NewSubscription = Omit<Subscription, 'dueSeq' | 'calledSeq' | 'renewedAt'>;
type Device = Pick<Subscription, 'roomId' | 'seatId' | 'endpoint'>;

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

export interface PushStore {
  keys(): Promise<PushKeys | undefined>;
  /** Stores the pair unless there is one already, and gives the one that is stored. */
  keepKeys(keys: PushKeys): Promise<PushKeys>;
  roomIds(): Promise<string[]>;
  ofRoom(roomId: string): Promise<Subscription[]>;
  /** Past the limit, the seat's device that has gone longest without renewing its subscription makes way. */
  save(subscription: NewSubscription): Promise<void>;
  remove(device: Device & { tokenHash: string }): Promise<void>;
  /** The table began to wait for these seats at that `seq`. */
  markDue(roomId: string, seatIds: string[], seq: number): Promise<void>;
  /** The seats' devices that are still to be called at that `seq`. Of all who ask, on any node, one gets each. */
  takeDue(roomId: string, seatIds: string[], seq: number): Promise<Device[]>;
}

const ofSeats = (roomId: string, seatIds: string[]): SQL | undefined =>
  and(eq(subscriptions.roomId, roomId), inArray(subscriptions.seatId, seatIds));

export function pushStore(db: Db): PushStore {
  const { roomId, seatId, endpoint, tokenHash, dueSeq, calledSeq, renewedAt } = subscriptions;
  const keys = async (): Promise<PushKeys | undefined> =>
    (await db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys))[0];
  return {
    keys,
    async keepKeys(pair) {
      await db.insert(pushKeys).values(pair).onConflictDoNothing();
      return (await keys())!;
    },
    roomIds: async () => (await db.selectDistinct({ roomId }).from(subscriptions)).map((row) => row.roomId),
    ofRoom: async (id) => db.select().from(subscriptions).where(eq(roomId, id)),
    async save(subscription) {
      const renewed = { ...subscription, renewedAt: new Date() };
      // A new device has not been called for the wait that may be under way. A known one keeps its count.
      await db
        .insert(subscriptions)
        .values({ ...renewed, dueSeq: subscription.madeSeq })
        .onConflictDoUpdate({ target: [roomId, seatId, endpoint], set: renewed });
      const ofSeat = ofSeats(subscription.roomId, [subscription.seatId]);
      const newest = db
        .select({ endpoint })
        .from(subscriptions)
        .where(ofSeat)
        .orderBy(desc(renewedAt))
        .limit(LIMITS.pushDevices);
      await db.delete(subscriptions).where(and(ofSeat, notInArray(endpoint, newest)));
    },
    async remove(device) {
      const ofSeat = ofSeats(device.roomId, [device.seatId]);
      await db
        .delete(subscriptions)
        .where(and(ofSeat, eq(endpoint, device.endpoint), eq(tokenHash, device.tokenHash)));
    },
    async markDue(id, seatIds, seq) {
      await db
        .update(subscriptions)
        .set({ dueSeq: seq })
        .where(and(ofSeats(id, seatIds), lt(dueSeq, seq)));
    },
    takeDue: async (id, seatIds, seq) =>
      db
        .update(subscriptions)
        .set({ calledSeq: seq })
        .where(and(ofSeats(id, seatIds), lt(calledSeq, dueSeq), lte(dueSeq, seq)))
        .returning({ roomId, seatId, endpoint }),
  };
}

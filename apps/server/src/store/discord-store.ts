import type { DiscordStatus } from '@plot-armor/protocol';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from './database';
import { discordSeats, webhooks } from './schema';

export type Webhook = typeof webhooks.$inferSelect;
export type DiscordSeat = typeof discordSeats.$inferSelect;

export interface DiscordStore {
  /** Of every room that has a webhook. */
  statuses(): Promise<Map<string, DiscordStatus>>;
  webhook(roomId: string): Promise<Webhook | undefined>;
  save(webhook: Webhook): Promise<void>;
  remove(roomId: string): Promise<void>;
  /** Does nothing if the room has been given another webhook since. */
  setStatus(webhook: Webhook, status: DiscordStatus): Promise<void>;
  seats(roomId: string): Promise<DiscordSeat[]>;
  setUser(roomId: string, seatId: string, userId: string | null): Promise<void>;
  /** The table has begun to wait for these seats. */
  markDue(roomId: string, seatIds: string[]): Promise<void>;
  /** Those of the seats that are still to be called. Of all who ask, on any node, one gets each. */
  takeDue(roomId: string, seatIds: string[]): Promise<DiscordSeat[]>;
}

export function discordStore(db: Db): DiscordStore {
  const seatKey = [discordSeats.roomId, discordSeats.seatId];
  return {
    async statuses() {
      const found = await db.select({ id: webhooks.roomId, status: webhooks.status }).from(webhooks);
      return new Map(found.map(({ id, status }) => [id, status]));
    },
    webhook: async (roomId) => (await db.select().from(webhooks).where(eq(webhooks.roomId, roomId)))[0],
    async save(webhook) {
      await db.insert(webhooks).values(webhook).onConflictDoUpdate({ target: webhooks.roomId, set: webhook });
    },
    remove: async (roomId) => void (await db.delete(webhooks).where(eq(webhooks.roomId, roomId))),
    async setStatus({ roomId, address }, status) {
      await db
        .update(webhooks)
        .set({ status })
        .where(and(eq(webhooks.roomId, roomId), eq(webhooks.address, address)));
    },
    seats: async (roomId) => db.select().from(discordSeats).where(eq(discordSeats.roomId, roomId)),
    async setUser(roomId, seatId, userId) {
      await db
        .insert(discordSeats)
        .values({ roomId, seatId, userId })
        .onConflictDoUpdate({ target: seatKey, set: { userId } });
    },
    async markDue(roomId, seatIds) {
      await db
        .insert(discordSeats)
        .values(seatIds.map((seatId) => ({ roomId, seatId, due: true })))
        .onConflictDoUpdate({ target: seatKey, set: { due: true } });
    },
    takeDue: async (roomId, seatIds) =>
      db
        .update(discordSeats)
        .set({ due: false })
        .where(
          and(
            eq(discordSeats.roomId, roomId),
            inArray(discordSeats.seatId, seatIds),
            eq(discordSeats.due, true),
          ),
        )
        .returning(),
  };
}

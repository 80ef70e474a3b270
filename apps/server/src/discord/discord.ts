import { setTimeout as sleep } from 'node:timers/promises';
import { awaitedSeats, dueSeats, spectator, type View } from '@plot-armor/referee';
import { type State, viewFor } from '@plot-armor/referee/server';
import type { Bus } from '../cluster/bus';
import type { Advance, Room } from '../rooms/room';
import type { Rooms } from '../rooms/rooms';
import type { Webhook } from '../store/discord-store';
import { perKey } from '../turns';
import { Courier } from './courier';
import { isNews, newsPosts, testPost, turnPost } from './news';
import { isAlive, Webhooks } from './webhooks';

export interface DiscordTimes {
  /** How long Discord has to answer. */
  answerMs: number;
  /** Somebody who leaves while awaited is called after this long, so that a reload calls nobody. */
  graceMs: number;
}

const TIMES: DiscordTimes = { answerMs: 10_000, graceMs: 60_000 };
/** What a stopping server gives the posts that are still waiting. */
const LAST_POSTS_MS = 1000;

const publicView = (state: State): View => viewFor(state, spectator);

/** Posts each room's news and calls its absent players. It listens after the commit, on the node that made it. */
export class Discord {
  readonly webhooks: Webhooks;
  /** The seats that are connected to a room, on any node. The sockets fill this in. */
  presentIn: (roomId: string) => string[] = () => [];
  readonly #rooms: Rooms;
  readonly #times: DiscordTimes;
  readonly #courier: Courier;
  readonly #inTurn = perKey(1);
  readonly #jobs = new Set<Promise<unknown>>();
  /** By room and seat. */
  readonly #graces = new Map<string, NodeJS.Timeout>();
  #stopped = false;

  constructor(apiUrl: string, rooms: Rooms, bus: Bus, times = TIMES) {
    const { store, report } = rooms;
    this.#rooms = rooms;
    this.#times = times;
    this.webhooks = new Webhooks(store.discord, bus);
    this.#courier = new Courier({ ...times, apiUrl, store: store.discord, webhooks: this.webhooks, report });
    rooms.events.on('advanced', (advance) => {
      if (advance.own && this.#posts(advance.room.id)) this.#advanced(advance);
    });
    bus.on('listening', () => this.webhooks.refresh().catch(report));
  }

  /** Resolves when the test has had its answer, or has waited too long behind other posts. */
  async test(room: Room, webhook: Webhook): Promise<void> {
    const posted = this.#courier.post(webhook, { ...testPost(room.state.view, webhook), isTest: true });
    await Promise.race([posted, sleep(2 * this.#times.answerMs, undefined, { ref: false })]);
  }

  /** One of a seat's sockets has closed. */
  left(roomId: string, seatId: string): void {
    if (this.#stopped || !this.#posts(roomId)) return;
    const key = `${roomId}/${seatId}`;
    clearTimeout(this.#graces.get(key));
    const call = (): void => {
      this.#graces.delete(key);
      this.#withWebhook(roomId, async (webhook) => {
        const view = await this.#rooms.borrow(roomId, ({ state }) => publicView(state));
        if (awaitedSeats(view).includes(seatId))
          await this.#call(webhook, view, this.#away(roomId, [seatId]));
      });
    };
    this.#graces.set(key, setTimeout(call, this.#times.graceMs).unref());
  }

  /** Resolves when all that has happened so far is posted or given up. */
  async drain(): Promise<void> {
    await Promise.all(this.#jobs);
    await this.#courier.drain();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#graces.forEach(clearTimeout);
    await Promise.race([this.drain(), sleep(LAST_POSTS_MS, undefined, { ref: false })]);
    this.#courier.stop();
  }

  #posts(roomId: string): boolean {
    return isAlive(this.webhooks.statusOf(roomId));
  }

  #away(roomId: string, seatIds: string[]): string[] {
    const present = this.presentIn(roomId);
    return seatIds.filter((seatId) => !present.includes(seatId));
  }

  #advanced({ room: { id, store, record, state }, before, entries }: Advance): void {
    const view = publicView(state);
    const fresh = dueSeats(publicView(before), view);
    const away = this.#away(id, awaitedSeats(view)).filter(
      (seatId) => fresh.includes(seatId) || !this.#graces.has(`${id}/${seatId}`),
    );
    const news = entries.filter(isNews);
    if (news.length + fresh.length + away.length === 0) return;
    this.#withWebhook(id, async (webhook) => {
      for (const post of await newsPosts({ id, store, record, state, view }, news, webhook))
        void this.#courier.post(webhook, post);
      if (fresh.length > 0) await store.discord.markDue(id, fresh);
      await this.#call(webhook, view, away);
    });
  }

  async #call(webhook: Webhook, view: View, seatIds: string[]): Promise<void> {
    if (seatIds.length === 0 || !webhook.topics.includes('turns')) return;
    const due = await this.#rooms.store.discord.takeDue(webhook.roomId, seatIds);
    for (const seat of seatIds.flatMap((id) => due.find(({ seatId }) => seatId === id) ?? []))
      void this.#courier.post(webhook, turnPost(view, seat, webhook));
  }

  /** Outside the room's queue, and after the room's earlier jobs, so that posts keep their order. */
  #withWebhook(roomId: string, work: (webhook: Webhook) => Promise<void>): void {
    const job: Promise<unknown> = this.#inTurn(roomId, async () => {
      const webhook = await this.#rooms.store.discord.webhook(roomId);
      if (webhook && isAlive(webhook.status)) await work(webhook);
    })
      .catch(this.#rooms.report)
      .finally(() => this.#jobs.delete(job));
    this.#jobs.add(job);
  }
}

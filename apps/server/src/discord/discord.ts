import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry } from '@plot-armor/referee';
import type { Bus } from '../cluster/bus';
import { type Change, Notifier, NOTIFIER_TIMES, type RoomAtCommit } from '../rooms/notifier';
import type { Room } from '../rooms/room';
import type { Rooms } from '../rooms/rooms';
import type { Webhook } from '../store/discord-store';
import { Courier } from './courier';
import { isNews, newsPosts, testPost, turnPost } from './news';
import { isAlive, Webhooks } from './webhooks';

/** Posts each room's news and calls its absent players. */
export class Discord extends Notifier {
  readonly webhooks: Webhooks;
  readonly #courier: Courier;

  constructor(apiUrl: string, rooms: Rooms, bus: Bus, times = NOTIFIER_TIMES) {
    super(rooms, times);
    const { store, report } = rooms;
    this.webhooks = new Webhooks(store.discord, bus);
    this.#courier = new Courier({ ...times, apiUrl, store: store.discord, webhooks: this.webhooks, report });
    bus.on('listening', () => this.webhooks.refresh().catch(report));
  }

  /** Resolves when the test has had its answer, or has waited too long behind other posts. */
  async test(room: Room, webhook: Webhook): Promise<void> {
    const posted = this.#courier.post(webhook, { ...testPost(room.state.view, webhook), isTest: true });
    await Promise.race([posted, sleep(2 * this.times.answerMs, undefined, { ref: false })]);
  }

  override async drain(): Promise<void> {
    await super.drain();
    await this.#courier.drain();
  }

  override async stop(): Promise<void> {
    await super.stop();
    this.#courier.stop();
  }

  protected serves(roomId: string): boolean {
    return isAlive(this.webhooks.statusOf(roomId));
  }

  protected isNews(entry: Entry): boolean {
    return isNews(entry);
  }

  protected async notify(room: RoomAtCommit, { news, due, away }: Change): Promise<void> {
    const store = room.store.discord;
    const webhook = await store.webhook(room.id);
    if (!webhook || !isAlive(webhook.status)) return;
    for (const post of await newsPosts(room, news, webhook)) void this.#courier.post(webhook, post);
    if (due.length > 0) await store.markDue(room.id, due);
    if (away.length === 0 || !webhook.topics.includes('turns')) return;
    const called = await store.takeDue(room.id, away);
    for (const seat of away.flatMap((id) => called.find(({ seatId }) => seatId === id) ?? []))
      void this.#courier.post(webhook, turnPost(room.view, seat, webhook));
  }
}

import { logLine, m, matchLocale, seatName } from '@plot-armor/messages';
import { type Entry, type EventOf, ownerOf, sidesOf, spectator } from '@plot-armor/referee';
import { present } from '@plot-armor/referee/server';
import { generateVAPIDKeys } from 'web-push';
import type { Bus } from '../cluster/bus';
import { isValid } from '../rooms/keys';
import {
  type Change,
  Notifier,
  NOTIFIER_TIMES,
  type NotifierTimes,
  type RoomAtCommit,
} from '../rooms/notifier';
import type { Rooms } from '../rooms/rooms';
import type { NewSubscription, PushKeys, PushStore, Subscription } from '../store/push-store';
import { nextTurn, perKey } from '../turns';
import { type PushMessage, send } from './send';
import { isPushService } from './subscription';

/** Tests put a stand-in for the push services behind `fetch`. */
export type PushSeams = Partial<NotifierTimes> & { fetch?: typeof fetch };

/** While the services do not answer, pushes beyond so many are dropped. */
const MOST_WAITING = 2000;
/** A push holds 3,993 bytes, and a character takes up to four. */
const BODY_LENGTH = 500;
const GONE_STATUSES = [404, 410];

/** Sends a web push to the devices of an absent seat when the table waits for it, and when its duel ends. */
export class Push extends Notifier {
  readonly #store: PushStore;
  readonly #bus: Bus;
  readonly #fetch: typeof fetch;
  /** The rooms that have had a subscription, so that the others cost no query. */
  readonly #roomIds = new Set<string>();
  readonly #perDevice = perKey(1);
  readonly #waiting = new Set<Promise<unknown>>();
  readonly #stop = new AbortController();
  #keys?: PushKeys;

  constructor(rooms: Rooms, bus: Bus, { fetch = globalThis.fetch, ...times }: PushSeams = {}) {
    super(rooms, { ...NOTIFIER_TIMES, ...times });
    this.#store = rooms.store.push;
    this.#bus = bus;
    this.#fetch = fetch;
    bus.on('subscribed', ({ roomId }) => this.#roomIds.add(roomId));
    bus.on('listening', () => this.refresh().catch(rooms.report));
  }

  /** The pair is made when it is first needed. Subscriptions are bound to it, so all nodes share the first one stored. */
  async keys(): Promise<PushKeys> {
    return (this.#keys ??= await this.#store.keepKeys(generateVAPIDKeys()));
  }

  /** At the start, and to cover for lost notes. */
  async refresh(): Promise<void> {
    for (const roomId of await this.#store.roomIds()) this.#roomIds.add(roomId);
  }

  async subscribe(subscription: NewSubscription): Promise<void> {
    const { roomId } = subscription;
    await this.#store.save(subscription);
    this.#roomIds.add(roomId);
    this.#bus.post('subscribed', { roomId });
  }

  override async drain(): Promise<void> {
    await super.drain();
    await Promise.all(this.#waiting);
  }

  override async stop(): Promise<void> {
    await super.stop();
    this.#stop.abort();
  }

  protected serves(roomId: string): boolean {
    return this.#roomIds.has(roomId);
  }

  protected isNews({ event }: Entry): boolean {
    return event.type === 'duel.ended';
  }

  protected async notify(room: RoomAtCommit, { news, due, away }: Change): Promise<void> {
    const { id: roomId, state, view } = room;
    if (due.length > 0) await this.#store.markDue(roomId, due, state.seq);
    const called = away.length > 0 ? await this.#store.takeDue(roomId, away, state.seq) : [];
    if (called.length + news.length === 0) return;
    const endings = news
      .map((entry) => present(state, entry, spectator))
      .filter((event) => event?.type === 'duel.ended');

    for (const subscription of await this.#current(room)) {
      const { seatId, endpoint, language } = subscription;
      const locale = matchLocale(language);
      const lines = endings
        .filter((ending) => this.#absentDuelists(room, ending).includes(seatId))
        .flatMap((ending) => logLine(ending, view, locale)?.text ?? []);
      if (called.some((each) => each.seatId === seatId && each.endpoint === endpoint))
        lines.push(m.push_turn({ name: seatName(view, seatId) }, { locale }));
      const body = [...lines.join('\n')].slice(0, BODY_LENGTH).join('');
      if (body) this.#post(subscription, { title: view.room.title, body, roomId });
    }
  }

  /** The room's subscriptions, less those whose seat has been removed or given a new link, which are deleted. */
  async #current({ id, state }: RoomAtCommit): Promise<Subscription[]> {
    // A subscription that is newer than this state may be of a token that the state does not know yet.
    const known = (await this.#store.ofRoom(id)).filter(({ madeSeq }) => madeSeq <= state.seq);
    const ended = known.filter(({ seatId, tokenHash }) => !isValid(state, { seatId, proof: tokenHash }));
    for (const subscription of ended) await this.#store.remove(subscription);
    return known.filter((subscription) => !ended.includes(subscription));
  }

  #absentDuelists({ id, view }: RoomAtCommit, ending: EventOf<'duel.ended'>): string[] {
    const played = sidesOf(ending)
      .flat()
      .filter((characterId) => !(characterId in view.autopilot));
    return this.absent(
      id,
      played.flatMap((characterId) => ownerOf(view, characterId) ?? []),
    );
  }

  /** A device gets its pushes in order, and one whose service hangs holds up no other. */
  #post(subscription: Subscription, message: PushMessage): void {
    if (this.#waiting.size >= MOST_WAITING) return;
    const job: Promise<unknown> = this.#perDevice(subscription.endpoint, () =>
      this.#deliver(subscription, message),
    )
      .catch(this.rooms.report)
      .finally(() => this.#waiting.delete(job));
    this.#waiting.add(job);
  }

  async #deliver(subscription: Subscription, message: PushMessage): Promise<void> {
    // The endpoint is checked again, as a row may also come from a backup that somebody else wrote.
    if (this.#stop.signal.aborted || !isPushService(subscription.endpoint)) return;
    const keys = await this.keys();
    await nextTurn();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.times.answerMs);
    const signal = AbortSignal.any([this.#stop.signal, late.signal]);
    const route = { fetch: this.#fetch, keys, signal };
    const status = await send(route, subscription, message).finally(() => clearTimeout(timer));
    if (GONE_STATUSES.includes(status)) await this.#store.remove(subscription);
  }
}

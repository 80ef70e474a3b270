import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { DiscordStore, Webhook } from '../store/discord-store';
import type { Post } from './posts';
import { type Answer, send } from './send';
import { isAlive, type Webhooks } from './webhooks';

interface Parts {
  apiUrl: string;
  store: DiscordStore;
  webhooks: Webhooks;
  /** How long Discord has to answer. */
  answerMs: number;
  report(error: unknown): void;
}

/** The posts of one webhook, which go out one at a time and in order. */
interface Lane {
  queue: LimitFunction;
  waiting: number;
  /** The next post goes out no sooner than this. */
  opensAt: number;
  /** How many of its latest posts Discord has refused in a row. */
  refusals: number;
}

const MOST_WAITING = 50;
const MOST_TRIES = 5;
/** A webhook that Discord keeps refusing rests between its posts. */
const REFUSALS_BEFORE_REST = 5;
const REST_MS = 15_000;
/** News that would have to wait longer is dropped. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** Takes posts to Discord. They wait in memory alone, so neither a restart nor another node sends one again. */
export class Courier {
  readonly #parts: Parts;
  readonly #lanes = new Map<string, Lane>();
  readonly #stop = new AbortController();
  #allOpenAt = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Resolves once the post is sent or given up, and never rejects. */
  async post(webhook: Webhook, post: Post): Promise<void> {
    const lane = this.#lanes.get(webhook.address) ?? {
      queue: pLimit(1),
      waiting: 0,
      opensAt: 0,
      refusals: 0,
    };
    if (lane.waiting >= MOST_WAITING) return;
    this.#lanes.set(webhook.address, lane);
    lane.waiting++;
    await lane
      .queue(() => this.#deliver(lane, webhook, post))
      .catch((error: unknown) => this.#stop.signal.aborted || this.#parts.report(error));
    lane.waiting--;
    for (const [address, { waiting, opensAt }] of this.#lanes)
      if (waiting === 0 && opensAt + REST_MS < performance.now()) this.#lanes.delete(address);
  }

  /** Resolves when all that is waiting now has had its turn. */
  async drain(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ queue }) => queue(() => {})));
  }

  stop(): void {
    this.#stop.abort();
  }

  async #deliver(lane: Lane, { roomId, address }: Webhook, post: Post): Promise<void> {
    const { store, webhooks } = this.#parts;
    const { signal } = this.#stop;
    for (let tries = 1; ; tries++) {
      const wait = Math.max(lane.opensAt, this.#allOpenAt) - performance.now();
      const isLate = wait > LONGEST_WAIT_MS || tries > MOST_TRIES;
      if (wait > 0 && !isLate) await sleep(wait + 1, undefined, { signal });
      signal.throwIfAborted();
      // Read again, as it may have been stopped or replaced meanwhile, on any node.
      const webhook = await store.webhook(roomId);
      if (webhook?.address !== address || !(isAlive(webhook.status) || post.isTest)) return;
      const outcome = isLate ? 'failing' : await this.#try(lane, webhook, post);
      signal.throwIfAborted();
      if (outcome === 'limited') continue;
      if (outcome !== webhook.status) await webhooks.setStatus(webhook, outcome);
      return;
    }
  }

  async #try(lane: Lane, webhook: Webhook, post: Post): Promise<Answer['outcome']> {
    const { apiUrl, answerMs } = this.#parts;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), answerMs);
    const signal = AbortSignal.any([this.#stop.signal, late.signal]);
    const { outcome, waitMs, global, refused } = await send({ apiUrl, signal }, webhook, post);
    clearTimeout(timer);
    lane.refusals = refused ? lane.refusals + 1 : 0;
    const restMs = lane.refusals >= REFUSALS_BEFORE_REST ? REST_MS : 0;
    if (global) this.#allOpenAt = performance.now() + waitMs;
    else lane.opensAt = performance.now() + Math.max(waitMs, restMs);
    return outcome;
  }
}

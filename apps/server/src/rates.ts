import { LIMITS } from '@plot-armor/protocol';

/** What RATE_LIMITS turns on, counted on each node. The per-address rates leave room for a school. */
export const RATES = {
  commandsPerSeat: { burst: 200, perSecond: 10 },
  messagesPerConnection: { burst: 1000, perSecond: 50 },
  reactionsPerConnection: { burst: 5, perSecond: 1 },
  /** Votes and picks together. */
  votesPerSpectator: { burst: 20, perSecond: 4 },
  suggestionsPerSpectator: { burst: 3, perSecond: 1 / LIMITS.suggestionSeconds },
  /** In one room, so that one address cannot crowd the others out. */
  suggestionsPerAddress: { burst: 20, perSecond: 0.5 },
  handshakesPerAddress: { burst: 3000, perSecond: 50 },
  requestsPerAddress: { max: 6000, timeWindow: '1 minute' },
  roomsPerAddress: { max: 300, timeWindow: '1 hour' },
  importedMegabytesPerAddress: { burst: 1000, perSecond: 0.1 },
  /** Copies, imports, uploads and commands alike. Past it, an address's rooms grow only as ordinary play does. */
  storedMegabytesPerAddress: { burst: 1000, perSecond: 0.1 },
  /** Stored events that a read goes through, whether or not it answers with them. */
  eventsReadPerReader: { burst: 400_000, perSecond: 5000 },
  eventsReadPerAddress: { burst: 1_000_000, perSecond: 20_000 },
  exportsPerAddress: { max: 120, timeWindow: '1 minute' },
  /** Discord bans an address that keeps calling webhooks which do not exist. */
  webhooksPerAddress: { max: 30, timeWindow: '1 minute' },
  picturesPerAddress: { max: 300, timeWindow: '1 minute' },
};

/** Whole milliseconds on a clock that nobody sets. The date can go back, and would then refuse everyone. */
const steadyNow = (): number => Math.floor(performance.now());

export interface Rate {
  /** How many may come at once. */
  burst: number;
  perSecond: number;
}

export interface Buckets {
  /** How many milliseconds the key must wait before it has that much to spend. */
  waitFor(key: string, weight: number): number;
  /** Takes that much, even if it leaves the key in debt. */
  spend(key: string, weight: number): void;
}

/** A token bucket for each key, kept as the time at which it is full again. */
export function buckets({ burst, perSecond }: Rate, now = steadyNow): Buckets {
  const cost = 1000 / perSecond;
  const fullAt = new Map<string, number>();
  let sweptAt = now();
  return {
    waitFor(key, weight) {
      const refilling = Math.max((fullAt.get(key) ?? 0) - now(), 0);
      return Math.max(refilling + (weight - burst) * cost, 0);
    },
    spend(key, weight) {
      const time = now();
      if (time - sweptAt > burst * cost) {
        for (const [old, at] of fullAt) if (at < time) fullAt.delete(old);
        sweptAt = time;
      }
      fullAt.set(key, Math.max(fullAt.get(key) ?? 0, time) + weight * cost);
    },
  };
}

/** Lets a key through, and charges it, if it has that much to spend. */
export function rateLimit(rate: Rate, now?: () => number): (key: string, weight?: number) => boolean {
  const { waitFor, spend } = buckets(rate, now);
  return (key, weight = 1) => {
    if (waitFor(key, weight) > 0) return false;
    spend(key, weight);
    return true;
  };
}

const MOST_ADDRESSES = 10_000;

interface Count {
  current: number;
  /** The milliseconds until the count starts again. */
  ttl: number;
}

/** Counts requests for `@fastify/rate-limit`, whose own store goes by the date. */
export class RequestCounts {
  /** Each window is as long as the others, so the first of these ends first. */
  readonly #windows = new Map<string, { requests: number; endsAt: number }>();

  incr(key: string, answer: (error: null, count: Count) => void, timeWindow: number): void {
    const now = steadyNow();
    for (const [old, { endsAt }] of this.#windows) {
      if (endsAt > now && this.#windows.size <= MOST_ADDRESSES) break;
      this.#windows.delete(old);
    }
    const window = this.#windows.get(key) ?? { requests: 0, endsAt: now + timeWindow };
    this.#windows.set(key, window);
    answer(null, { current: ++window.requests, ttl: window.endsAt - now });
  }

  /** A route with a rate of its own counts apart. */
  child(): RequestCounts {
    return new RequestCounts();
  }
}

/** Calls `flush(key)` soon after a key is touched, and at most once a second for each key. */
export function oncePerSecond(flush: (key: string) => void): (key: string) => void {
  /** The keys that are waiting or resting, and whether each has been touched since its last flush. */
  const touched = new Map<string, boolean>();

  function tick(key: string): void {
    if (!touched.get(key)) return void touched.delete(key);
    touched.set(key, false);
    flush(key);
    setTimeout(tick, 1000, key).unref();
  }

  return (key) => {
    if (!touched.has(key)) setTimeout(tick, 20, key).unref();
    touched.set(key, true);
  };
}

/** What RATE_LIMITS turns on, counted on each node. The per-address rates leave room for a school. */
export const RATES = {
  commandsPerSeat: { burst: 200, perSecond: 10 },
  messagesPerConnection: { burst: 1000, perSecond: 50 },
  reactionsPerSpectator: { burst: 5, perSecond: 1 },
  handshakesPerAddress: { burst: 3000, perSecond: 50 },
  requestsPerAddress: { max: 6000, timeWindow: '1 minute' },
  roomsPerAddress: { max: 300, timeWindow: '1 hour' },
  importedMegabytesPerAddress: { burst: 1000, perSecond: 0.1 },
  exportsPerAddress: { max: 120, timeWindow: '1 minute' },
  /** Discord bans an address that keeps calling webhooks which do not exist. */
  webhooksPerAddress: { max: 30, timeWindow: '1 minute' },
  picturesPerAddress: { max: 300, timeWindow: '1 minute' },
};

export interface Rate {
  /** How many may come at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket for each key, kept as the time at which it is full again. */
export function rateLimit(
  { burst, perSecond }: Rate,
  now = Date.now,
): (key: string, weight?: number) => boolean {
  const cost = 1000 / perSecond;
  const fullAt = new Map<string, number>();
  let sweptAt = now();
  return (key, weight = 1) => {
    const time = now();
    if (time - sweptAt > burst * cost) {
      for (const [old, at] of fullAt) if (at < time) fullAt.delete(old);
      sweptAt = time;
    }
    const next = Math.max(fullAt.get(key) ?? 0, time) + weight * cost;
    if (next - time > burst * cost) return false;
    fullAt.set(key, next);
    return true;
  };
}

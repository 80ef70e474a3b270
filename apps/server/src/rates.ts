/** What RATE_LIMITS turns on, counted on each node. The per-address rates leave room for a school. */
export const RATES = {
  commandsPerSeat: { burst: 200, perSecond: 10 },
  messagesPerConnection: { burst: 1000, perSecond: 50 },
  reactionsPerSpectator: { burst: 5, perSecond: 1 },
  handshakesPerAddress: { burst: 3000, perSecond: 50 },
  requestsPerAddress: { max: 6000, timeWindow: '1 minute' },
  roomsPerAddress: { max: 300, timeWindow: '1 hour' },
  exportsPerAddress: { max: 120, timeWindow: '1 minute' },
  picturesPerAddress: { max: 300, timeWindow: '1 minute' },
};

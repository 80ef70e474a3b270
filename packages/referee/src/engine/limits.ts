/** Text limits count Unicode code points. */
export const limits = {
  name: 80,
  title: 120,
  phrase: 200,
  paragraph: 1000,
  message: 4000,
  document: 10_000,
  seats: 50,
  charactersPerSeat: 30,
  npcs: 100,
  /** Retired characters count here: they stay on record. */
  charactersPerRoom: 300,
  relationships: 30,
  handouts: 200,
  boundaries: 100,
  raises: 20,
  /** Running at once. */
  duels: 8,
  team: 4,
  group: 8,
  knockout: 32,
  roundRobin: 8,
  expressions: 8,
  pollOptions: 4,
  runSheet: 100,
  /** As many as a room can store. */
  library: 1000,
  /** NPCs that one seat has written up, and the GM has yet to take. */
  suggestions: 5,
  /** Removed seats count here: they stay, so that old lines keep their names. */
  seatsEver: 1000,
  pins: 1000,
  injuries: 100,
  freeDice: 100,
  lifePoints: 999_999,
  /** Stored rooms are folded with this depth, so it may grow but never shrink. */
  undoDepth: 200,
} as const;

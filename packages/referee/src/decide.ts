// The server's side of the referee. It loads zod, so pages import only types from here.
export { markImported, openRoom, relinkSeat, renewDice, takeSeat } from './acts';
export type { NewRoom, SeatKey } from './acts';
export { commandRules } from './commands';
export * as fields from './core/fields';
export { check } from './core/fields';
export type { Checked } from './core/fields';
export type { Surroundings } from './core/table';
export { roomDice } from './dice/dice';
export type { Dice, DiceSource, FreeResult, FreeRoll } from './dice/dice';
export { audienceSchema, entrySchema, eventSchema, eventTypes, isKnownEvent } from './events';
export { cardDraft, cardGamesSheet } from './games/childrens-card-games/shapes';
export { shadowsSheet } from './games/shadows-and-friendship/shapes';
export { decide, lineNeeded } from './judge';
export type { Decision, Request } from './judge';
export { present, startsOver, viewFor } from './present';
export { roomTitle } from './room/events';
export { advance, emptyState, STATE_VERSION } from './state';
export type { State } from './state';

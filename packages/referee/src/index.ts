// What browsers and the server share. Nothing here loads zod.
export type { Command, CommandOf, CommandType } from './commands';
export * from './engine/audience';
export { evolve } from './reducers';
export { limits } from './engine/limits';
export { nameKey } from './engine/names';
export { inOrder, own } from './engine/records';
export type { Fault, FaultCode, Refusal, RefusalCode, Values } from './engine/refusal';
export type { Entry, EventOf, EventType, Marks, TableEvent } from './events';
export type { GameRules } from './games/game-rules';
export * from './games/rules';
export { rulesets, type Ruleset, type Stat } from './games/rulesets';
export * from './play/awaited';
export type { Character, Pending, Sheet, SheetChanges } from './play/characters/events';
export { conflictOf, type Conflict } from './play/conflicts/evolve';
export * from './play/characters/hindrances';
export * from './play/characters/lines';
export * from './play/characters/look';
export * from './table/time/backdrops';
export {
  contestOf,
  stakesAwaiting,
  stillToRoll,
  type Contest,
  type ContestOutcome,
} from './play/contests/evolve';
export { blanksIn, rowsSaidBy } from './play/duel/spoken';
export { belongsTo } from './play/duel/tags';
export * from './play/duel/outcome';
export * from './play/duel/queries';
export type { Beat, ShownCard, Words } from './play/rolls/beat';
export { cheerEffect, cheerHelps } from './play/duel/cheers';
export { rollOptions, type RollOption } from './play/rolls/options';
export { runSheetOf, type Prepared, type Suggestion } from './play/prep/evolve';
export * from './play/prep/queries';
export { musicOf } from './show/music/soundtrack';
export * from './table/pictures/evolve';
export * from './play/requests/queries';
export * from './play/rolls/terms';
export type { Stakes } from './play/stakes/commands';
export * from './play/tournament/options';
export * from './play/tournament/queries';
export * from './play/tournament/standings';
export * from './show/autopilot/evolve';
export * from './show/chance/outlook';
export * from './show/chance/swings';
export { lastInSpotlight, type Remark } from './show/cues/evolve';
export * from './show/cues/queries';
export * from './show/fairness/check';
export * from './show/fairness/series';
export * from './show/fairness/spread';
export * from './show/history/episodes';
export * from './show/history/recap';
export * from './show/history/records';
export * from './show/history/replay-log';
export * from './show/spectators/evolve';
export type { Dialogue, Outcome, Stage } from './show/stage/evolve';
export * from './show/stage/narration';
export * from './show/stage/queries';
export * from './show/stage/reading';
export * from './table/chat/lines';
export { commitmentOf, deriveSecret, facesOf } from './table/dice/scheme';
export type { Handout } from './table/handouts/commands';
export * from './table/room/settings';
export type { Boundary } from './table/safety/evolve';
export type { Seat } from './table/seats/evolve';
export { spans, spansEndedBy, type Period, type Span, type Time } from './table/time/evolve';
export { defaultSettings, emptyView, type View } from './view';
export * from './wire';
export { withChanges, type Change } from './changes';
export { amended } from './engine/present';

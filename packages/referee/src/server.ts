// The server's side of the referee. It loads zod, so pages import only types from here.
export {
  deletePicture,
  keepPicture,
  markImported,
  openRoom,
  relinkSeat,
  renewDice,
  shareReplay,
  takeSeat,
} from './acts';
export type { NewRoom, SeatKey, SharedReplay } from './acts';
export { autopilotMove } from './show/autopilot/moves';
export type { Cue, Voice } from './show/autopilot/pilot';
export { rivalMove } from './show/autopilot/rival';
export { commandRules } from './commands';
export type { Inconsistency } from './engine/checker';
export { inconsistencies } from './inconsistencies';
export * as fields from './engine/fields';
export { check } from './engine/fields';
export type { Checked } from './engine/fields';
export type { Inputs } from './engine/transaction';
export { roomDice } from './table/dice/dice';
export type { Dice, DiceSource, FreeResult, FreeRoll } from './table/dice/dice';
export { entrySchema, eventSchema, eventTypes, isKnownEvent } from './events';
export { decide, decideAll, lineNeeded } from './decide';
export type { Decision, Request } from './decide';
export { nextUndo } from './play/undo/history';
export { bio, expressions, lines, look } from './play/characters/events';
export { present, withWords } from './engine/present';
export { earlierView } from './show/history/earlier-view';
export { changesBetween } from './changes';
export { viewFor, wayToTell } from './view-for';
export * from './games';
export { marksOf } from './engine/marks';
export { roomTitle, settingChanges } from './table/room/commands';
export { advance, advancing, emptyState } from './state';
export type { State } from './state';

export { handoutFields } from './table/handouts/commands';
export { planShapes, prepLabel, prepNotes } from './play/prep/shapes';

// What browsers and the server share. Nothing here loads zod.
export type { Outlook } from './show/chance/chain';
export * from './show/chance/outlook';
export * from './show/chance/swings';
export type { Character, Pending, Sheet, SheetChanges } from './play/characters/events';
export type { Command, CommandOf, CommandType } from './commands';
export * from './play/conflicts/evolve';
export * from './engine/audience';
export { limits } from './engine/limits';
export { inOrder, own } from './engine/records';
export type { Fault, FaultCode, Refusal, RefusalCode, Values } from './engine/refusal';
export { commitmentOf, deriveSecret, facesOf } from './table/dice/scheme';
export * from './play/duel/outcome';
export * from './play/duel/queries';
export type { Entry, EventOf, EventType, Marks, TableEvent } from './events';
export { evolve } from './engine/evolve';
export * from './show/fairness/check';
export * from './show/fairness/series';
export * from './show/fairness/spread';
export * from './games/childrens-card-games/deck';
export * from './games/childrens-card-games/rules';
export type {
  Card,
  CardDraft,
  CardFace,
  CardGamesSheet,
  CardInput,
  FaceDown,
  Injury,
  Mystery,
  Play,
  Relationship,
} from './games/childrens-card-games/shapes';
export * from './games/childrens-card-games/terms';
export * from './games/rules';
export * from './games/shadows-and-friendship/rules';
export type { Plot, ShadowsSheet, Subject, SubjectLists } from './games/shadows-and-friendship/shapes';
export * from './games/shadows-and-friendship/terms';
export type { Handout } from './table/handouts/commands';
export * from './show/history/episodes';
export * from './show/history/recap';
export * from './show/history/records';
export * from './show/history/reel';
export * from './play/rolls/terms';
export * from './table/room/settings';
export type { Boundary } from './table/safety/evolve';
export type { Seat } from './table/seats/evolve';
export type { Stakes } from './play/stakes/commands';
export * from './table/time/evolve';
export { emptyView } from './view';
export type { View } from './view';

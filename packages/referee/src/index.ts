// What browsers and the server share. Nothing here loads zod.
export type { Outlook } from './chance/chain';
export * from './chance/outlook';
export * from './chance/swings';
export type { Character, Pending, Sheet, SheetChanges } from './characters/events';
export type { Command, CommandOf, CommandType } from './commands';
export * from './conflicts/queries';
export * from './core/audience';
export { limits } from './core/limits';
export { inOrder, own } from './core/records';
export type { Fault, FaultCode, Refusal, RefusalCode, Values } from './core/refusal';
export { commitmentOf, deriveSecret, facesOf } from './dice/scheme';
export * from './duel/outcome';
export * from './duel/queries';
export type { Entry, EventOf, EventType, Marks, TableEvent } from './events';
export { evolve } from './evolve';
export * from './fairness/check';
export * from './fairness/series';
export * from './fairness/spread';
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
export type { Handout } from './handouts/events';
export * from './history/episodes';
export * from './history/recap';
export * from './history/records';
export * from './history/reel';
export * from './rolls/terms';
export * from './room/settings';
export type { Boundary } from './safety/evolve';
export type { Seat } from './seats/evolve';
export type { Stakes } from './stakes/events';
export * from './time/spans';
export { emptyView } from './view';
export type { View } from './view';

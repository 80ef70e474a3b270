// What this game's screens, texts and files use.
export * from './deck';
export { consequencesOfEnd, plannedInjury, type Consequence } from './ending';
export { cardGamesRules } from './game-rules';
export * from './rules';
export type {
  Card,
  CardDraft,
  CardFace,
  CardGamesSheet,
  CardInput,
  FaceDown,
  Injury,
  InjuryDraft,
  Mystery,
  Offer,
  Play,
  Prize,
  Relationship,
  RelationshipDraft,
} from './shapes';
export * from './terms';
export { mustDeclare } from './traps';

// What this game's screens, texts and files use.
export { shadowsRules } from './game-rules';
export * from './rules';
export type { Answer, Plot, ShadowsSheet, Subject, SubjectLists } from './shapes';
export * from './terms';

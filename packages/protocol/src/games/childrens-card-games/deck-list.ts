export { deckCsv } from './csv';
export { nameDoubt } from './names';
export { readDeckFile, readDeckList } from './read';
export { reviewRows } from './review';
export type { DeckState, Review, RowFault } from './review';
export type { DeckList, DeckRow, Doubt, Layout, Role } from './rows';
export type { Column } from './words';
export { columns } from './words';

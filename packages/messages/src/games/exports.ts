// Only names are passed on here, so a page loads no more of these files than it uses.
export { cardGamesLog } from './childrens-card-games/log';
export * from './childrens-card-games/terms';
export { outcomeText } from './shadows-and-friendship/game';
export { shadowsLog } from './shadows-and-friendship/log';
export * from './shadows-and-friendship/sheet-terms';
export * from './shadows-and-friendship/terms';

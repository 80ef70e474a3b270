import type { Ruleset } from '@plot-armor/referee';
import { cardGames } from './childrens-card-games/game';
import { cardGamesLog } from './childrens-card-games/log';
import type { GameText } from './game';
import { shadowsAndFriendship } from './shadows-and-friendship/game';
import { shadowsLog } from './shadows-and-friendship/log';

export const games: Record<Ruleset, GameText> = {
  'childrens-card-games': cardGames,
  'shadows-and-friendship': shadowsAndFriendship,
};

/** Only the server uses this list. A page imports its own game's log by name, and so loads no other. */
export const gameLogs = {
  'childrens-card-games': cardGamesLog,
  'shadows-and-friendship': shadowsLog,
};

// Only names are passed on here, so a page loads no more of these files than it uses.
export { cardGamesLog } from './childrens-card-games/log';
export * from './childrens-card-games/terms';
export { outcomeText } from './shadows-and-friendship/game';
export { shadowsLog } from './shadows-and-friendship/log';
export * from './shadows-and-friendship/sheet-terms';
export * from './shadows-and-friendship/terms';

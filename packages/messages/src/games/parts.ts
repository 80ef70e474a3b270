// The long parts of each game's text. They are kept out of index.ts, which every page loads.
import type { Ruleset } from '@plot-armor/referee';
import { cardGamesCast, cardGamesPractice } from './childrens-card-games/cast';
import { cardGamesLog } from './childrens-card-games/log';
import { cardGamesLadder } from './childrens-card-games/rivals';
import type { Cast, LadderScript, PracticeScript } from './game';
import { shadowsCast, shadowsPractice } from './shadows-and-friendship/cast';
import { shadowsLog } from './shadows-and-friendship/log';
import { shadowsLadder } from './shadows-and-friendship/rivals';

export { cardGamesSurprise } from './childrens-card-games/surprise';
export { surprise } from './shadows-and-friendship/surprise';

export const casts: Partial<Record<Ruleset, Cast>> = {
  'childrens-card-games': cardGamesCast,
  'shadows-and-friendship': shadowsCast,
};

export const practiceScripts: Partial<Record<Ruleset, PracticeScript>> = {
  'childrens-card-games': cardGamesPractice,
  'shadows-and-friendship': shadowsPractice,
};

export const ladderScripts: Partial<Record<Ruleset, LadderScript>> = {
  'childrens-card-games': cardGamesLadder,
  'shadows-and-friendship': shadowsLadder,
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

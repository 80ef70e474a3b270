// The registry of what only the character dialog, the ladder and the server load.
import type { Ruleset } from '@plot-armor/referee';
import { cardGamesCast, cardGamesPractice } from './childrens-card-games/cast';
import { cardGamesLadder } from './childrens-card-games/rivals';
import type { Cast, LadderScript, PracticeScript } from './game';
import { shadowsCast, shadowsPractice } from './shadows-and-friendship/cast';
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

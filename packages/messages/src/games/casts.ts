// The registry of what only the character dialog and the server load.
import type { Ruleset } from '@plot-armor/referee';
import { cardGamesCast } from './childrens-card-games/cast';
import { cardGamesPractice } from './childrens-card-games/practice';
import type { Cast, PracticeScript } from './game';
import { shadowsCast } from './shadows-and-friendship/cast';
import { shadowsPractice } from './shadows-and-friendship/practice';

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

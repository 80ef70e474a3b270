// The registry of what only the ladder and the server load.
import type { Ruleset } from '@plot-armor/referee';
import { cardGamesLadder } from './childrens-card-games/rivals';
import type { LadderScript } from './game';
import { shadowsLadder } from './shadows-and-friendship/rivals';

export const ladderScripts: Partial<Record<Ruleset, LadderScript>> = {
  'childrens-card-games': cardGamesLadder,
  'shadows-and-friendship': shadowsLadder,
};

import type { Boxes } from '../play/duel/outcome';
import type { HouseRules, Ruleset } from '../table/room/settings';
import type { Stat } from '../play/rolls/terms';
import { cardGamesRules } from './childrens-card-games/rules';
import { shadowsRules } from './shadows-and-friendship/rules';

/** What shared code and screens may ask of a game. It is free of zod, so browsers can load it. */
export interface GameRules {
  sides: number;
  stats: readonly Stat[];
  openingStats: readonly Stat[];
  turnStats: readonly Stat[];
  houseRules: readonly (keyof HouseRules)[];
  /** How an ordinary turn moves the boxes. */
  turnMoves(successes: number): Boxes;
  /** How many successes a final roll needs. */
  successesToWin: number;
}

export const gameRules: Record<Ruleset, GameRules> = {
  'childrens-card-games': cardGamesRules,
  'shadows-and-friendship': shadowsRules,
};

import type { View } from '../view';
import { cardGamesRules } from './childrens-card-games/game-rules';
import type { Blanks, GameRules } from './game-rules';
import type { GameSlice, Ruleset, Stat } from './rulesets';
import { shadowsRules } from './shadows-and-friendship/game-rules';

export * from './childrens-card-games/exports';
export * from './shadows-and-friendship/exports';

export const gameRules: Record<Ruleset, GameRules> = {
  'childrens-card-games': cardGamesRules,
  'shadows-and-friendship': shadowsRules,
};

/** The stats of all games. */
export const stats: readonly Stat[] = [...new Set(Object.values(gameRules).flatMap((game) => game.stats))];

export function rulesOf(view: View): GameRules {
  return gameRules[view.room.ruleset];
}

/** What each game gives, in one object. */
export function sliceOfGames(slice: (game: GameRules) => object): object {
  return Object.assign({}, ...Object.values(gameRules).map(slice));
}

export function blanks<Part extends keyof Blanks>(part: Part): GameSlice<Part> {
  return sliceOfGames((game) => game.blank[part] ?? {}) as GameSlice<Part>;
}

import type { View } from '@plot-armor/referee';
import { cardGames } from './childrens-card-games';
import type { Game } from './game';
import { shadows } from './shadows-and-friendship';

export type { Game };

/** The games with the least and the most state, for rows that measure only one. */
export const [LIGHTEST, HEAVIEST] = [shadows, cardGames];
export const GAMES = [LIGHTEST, HEAVIEST];

export function gameOf({ room }: View): Game {
  return GAMES.find(({ ruleset }) => ruleset === room.ruleset)!;
}

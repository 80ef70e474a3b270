import type { Command, Ruleset, View } from '@plot-armor/referee';
import type { Chance } from '@plot-armor/referee/testing';
import { cardGames } from './childrens-card-games';
import { shadows } from './shadows-and-friendship';

/** What the bots need to know to play a game. */
export interface Game {
  ruleset: Ruleset;
  title: string;
  /** Its name in `--only`. */
  flag: string;
  sheet: object;
  /** The stat that duelists roll. */
  stat: string;
  /** More fields for `character.create`. `secret` gives a word that only the owner and the GM may read. */
  secretFields?(secret: () => string): object;
  /** More fields for `character.create`, which make the character as large as one can be. */
  largestFields?: object;
  /** Something else than a roll, which a duelist does now and then in their turn. */
  duelMove?(view: View, characterId: string, chance: Chance): Command | undefined;
  /** What a character whom nobody waits for does now and then. */
  idleMove?(view: View, characterId: string, chance: Chance): Command | undefined;
  /** The commands of this game that a chaos run must have seen accepted. */
  features?: string[];
  /** The events of this game that make a secret public. */
  reveals?: string[];
}

/** The games with the least and the most state, for rows that measure only one. */
export const [LIGHTEST, HEAVIEST] = [shadows, cardGames];
export const GAMES = [LIGHTEST, HEAVIEST];

export function gameOf({ room }: View): Game {
  return GAMES.find(({ ruleset }) => ruleset === room.ruleset)!;
}

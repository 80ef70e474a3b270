import type { Ruleset } from '@plot-armor/referee';
import { cardGames } from './childrens-card-games/game';
import type { GameText } from './game';
import { shadowsAndFriendship } from './shadows-and-friendship/game';

export const games: Record<Ruleset, GameText> = {
  'childrens-card-games': cardGames,
  'shadows-and-friendship': shadowsAndFriendship,
};

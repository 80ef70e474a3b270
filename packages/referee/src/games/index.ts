import { cardGames } from './childrens-card-games/game';
import type { Game } from './game';
import type { Ruleset } from './rulesets';
import { shadowsAndFriendship } from './shadows-and-friendship/game';

export const games = {
  'childrens-card-games': cardGames,
  'shadows-and-friendship': shadowsAndFriendship,
} satisfies Record<Ruleset, Game>;

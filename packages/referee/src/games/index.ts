import { cardGames } from './childrens-card-games/game';
import type { Game } from './game';
import type { Ruleset } from './rulesets';
import { shadowsAndFriendship } from './shadows-and-friendship/game';

export { cardDraft, cardGamesSheet, injuryDraft, relationshipDraft } from './childrens-card-games/shapes';
export { shadowsSheet, subjectLists } from './shadows-and-friendship/shapes';

export const games = {
  'childrens-card-games': cardGames,
  'shadows-and-friendship': shadowsAndFriendship,
} satisfies Record<Ruleset, Game>;

import { cardGamesDrafts } from '../games/childrens-card-games/testing';
import type { Ruleset } from '../games/rulesets';
import { shadowsDrafts } from '../games/shadows-and-friendship/testing';
import type { GameDrafts } from './picker';

/** The games that the random player knows more of than the shared commands. */
export const gameDrafts: Partial<Record<Ruleset, GameDrafts>> = {
  'childrens-card-games': cardGamesDrafts,
  'shadows-and-friendship': shadowsDrafts,
};

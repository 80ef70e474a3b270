import type { Ruleset } from '@plot-armor/referee';
import type { Belongings, AdventureParts } from '../files/belongings';
import { deck } from './childrens-card-games/belongings';
import { cardGamesAdventureParts } from './childrens-card-games/adventure-parts';
import { noDeck } from './shadows-and-friendship/belongings';
import { shadowsAdventureParts } from './shadows-and-friendship/adventure-parts';

/** A game whose characters are only their sheets needs no line here. */
export const belongings: Partial<Record<Ruleset, Belongings>> = {
  'childrens-card-games': deck,
  'shadows-and-friendship': noDeck,
};

export const adventureParts: Partial<Record<Ruleset, AdventureParts>> = {
  'childrens-card-games': cardGamesAdventureParts,
  'shadows-and-friendship': shadowsAdventureParts,
};

export type BelongingFields = ReturnType<typeof deck.of>;
